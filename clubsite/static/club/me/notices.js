/** What the club has told me. To show a notice is to read it. */

import { get, post, shownPlayer } from "../core/api.js";
import { h, icon } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { say } from "../core/i18n.js";
import { pagedList } from "../core/paged.js";
import { companyAt } from "../core/people.js";
import { ago, dateAndTime, inOwnZone } from "../core/time.js";
import { showUnread } from "../shell/bell.js";
import { changeNews, onNews } from "../shell/news.js";

export async function notices() {
  const panel = h("div", { class: "panel" });
  await load(panel, list);
  onNews((_, notice) => notice && load(panel, list));
  return panel;
}

async function list() {
  const [page, lobby, finished] = await Promise.all(["/notices", "/lobby", "/me/games"].map(get));
  const games = [...lobby.invited, ...lobby.mine, ...finished.results];
  const { unread } = await post("/notices/read");
  showUnread(unread);
  changeNews({ unread });
  return pagedList(
    page,
    (notice) => item(notice, games),
    say(
      "Nothing new. The club will write when there is.",
      "Новостей нет. Появятся — клуб напишет.",
    ),
  );
}

/**
 * @param {import("../shell/news.js").Notice} notice
 * @param {import("club-api").ListedGame[]} games
 */
function item({ text, link, at, read }, games) {
  const words = h(
    link ? "a" : "span",
    { href: link || null, class: "users-text" },
    inOwnZone(text),
  );
  const when = h("time", { class: "when", datetime: at, title: dateAndTime(at) }, ago(at));
  const fresh = !read && h("span", { class: "badge warn" }, say("new", "новое"));
  const body = h(
    "div",
    { class: "grow" },
    words,
    h("div", { class: "row" }, companyAt(link, games, shownPlayer), when, fresh),
  );
  return h("li", { class: "notice" }, body, link && icon("next"));
}
