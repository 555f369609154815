/** `/tournaments`. */

import { get } from "../core/api.js";
import { byId, h } from "../core/dom.js";
import { explain, load } from "../core/feedback.js";
import { onAction } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { pagedList } from "../core/paged.js";
import { Region } from "../core/region.js";
import { currentPlayer } from "../core/session.js";
import { openNewTournament } from "./new-tournament.js";
import { tournamentRow } from "./words.js";

const REFRESH_MS = 10_000;
const TITLES = {
  running: say("Under way", "Идут сейчас"),
  upcoming: say("Coming up", "Скоро"),
  finished: say("Played", "Прошли"),
};

const lists = new Region(h("div", { class: "stack" }));

async function refresh() {
  await currentPlayer();
  const pages = await Promise.all(
    Object.keys(TITLES).map((status) => get(`/tournaments?status=${status}`)),
  );
  const none = say(
    "None is announced yet. Any member can organise one.",
    "Пока ни одного не объявлено. Устроить турнир может любой член клуба.",
  );
  lists.show(pages, () =>
    Object.values(TITLES).map(
      (title, index) =>
        (title === TITLES.upcoming || pages[index].results.length > 0) &&
        h(
          "section",
          { class: "panel" },
          h("h2", {}, title),
          pagedList(pages[index], (one) => tournamentRow(one), none),
        ),
    ),
  );
  return lists.element;
}

load(byId("tournaments"), refresh);
setInterval(() => document.hidden || refresh().catch(explain), REFRESH_MS);
onAction(byId("organise"), openNewTournament);
byId("organise").removeAttribute("disabled"); // Until now, a tap would have done nothing.
