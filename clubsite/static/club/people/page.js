/** `/players`: search, my friends, and who is online. */

import { get } from "../core/api.js";
import { byId, fill, h } from "../core/dom.js";
import { explain } from "../core/feedback.js";
import { field } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { pagedList } from "../core/paged.js";
import { Region } from "../core/region.js";
import { currentPlayer } from "../core/session.js";
import { watchAround } from "./around.js";
import { companionRow } from "./companions.js";

const TYPING_MS = 200;

const results = h("div", { "aria-live": "polite" });
const name = h("input", { type: "search", autocomplete: "off", maxlength: 30 });
let typing = 0;

async function search() {
  const asked = name.value;
  history.replaceState(null, "", asked ? `?name=${encodeURIComponent(asked)}` : location.pathname);
  if ([...asked.trim()].length < 2) return fill(results);
  const nobody = say("No member's name begins so.", "Никого из членов клуба так не зовут.");
  const found = await Promise.all([
    get(`/players?name=${encodeURIComponent(asked)}`),
    currentPlayer(),
  ]).then(
    ([page, me]) => pagedList(page, (player) => companionRow({ player }, me?.id), nobody),
    (error) => h("p", { class: "note bad" }, explain(error)),
  );
  if (asked === name.value) fill(results, found);
}

name.value = new URLSearchParams(location.search).get("name") ?? "";
name.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(search, TYPING_MS);
});
fill(byId("search"), field(say("Find a member by name", "Найти игрока по имени"), name), results);
// On a phone the keyboard would cover the lists, so it comes only for one who came to search.
if (location.hash === "#search" || matchMedia("(pointer: fine)").matches) name.focus();
search();

const [friendsList, onlineList] = [new Region(byId("friends")), new Region(byId("online"))];
const botList = new Region(byId("bots"));
watchAround(({ friends, online, bots }) => {
  byId("bot-accounts").hidden = !bots.length;
  botList.show(bots, () => pagedList({ results: bots, next: null }, (one) => companionRow(one)));
  const noFriends = say(
    "Nobody yet. The button is on each player's page.",
    "Пока никого. Кнопка есть на странице каждого игрока.",
  );
  const nobodyHere = say("No other member is here just now.", "Других членов клуба сейчас нет.");
  friendsList.show(friends, () =>
    pagedList(
      { results: friends, next: null },
      (one) => companionRow({ ...one, friend: false }),
      noFriends,
    ),
  );
  onlineList.show(online, () =>
    pagedList({ results: online, next: null }, (one) => companionRow(one), nobodyHere),
  );
});
