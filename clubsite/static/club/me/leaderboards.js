import { get } from "../core/api.js";
import { board } from "../core/board.js";
import { byId, fill, h, icon } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { actionButton } from "../core/forms.js";
import { language, say } from "../core/i18n.js";
import { ratingText } from "../core/names.js";
import { currentPlayer } from "../core/session.js";
import { kinds } from "../games/registry.js";
import { dailyBoard } from "../lobby/daily.js";

const DAY_MS = 86_400_000;
const FIRST_SHOWN = 10;
/** @type {Record<string, string>} */
const DAY_PLACES = { forty_thieves: "day", thousand: "day-thousand" };

/** @type {string | undefined} */
let today;

/**
 * The first few and the reader, so that on a phone one board does not bury the next.
 * @param {{results: any[], next: string | null, own?: any}} page
 * @param {(rows: any[], ownId?: string) => HTMLElement} draw
 */
async function leaders({ results: rows, next, own }, draw) {
  if (!rows.length)
    return h("p", { class: "empty" }, say("Nobody is on this board.", "Здесь пока никого нет."));
  const ownId = (await currentPlayer())?.id;
  const few = rows.filter((row, index) => index < FIRST_SHOWN || row.player.id === ownId);
  if (own && !few.some((row) => row.player.id === ownId)) few.push(own);
  const showAll = async () => {
    while (next) {
      const page = await get(next);
      rows.push(...page.results);
      next = page.next;
    }
    fill(place, draw(rows, ownId));
    place.focus({ preventScroll: true });
  };
  const place = h(
    "div",
    { class: "stack", tabindex: -1 },
    draw(few, ownId),
    few.length < rows.length && actionButton(say("Show all", "Показать всех"), showAll),
  );
  return place;
}

/**
 * @param {string} id Of its place on the page.
 * @param {string} name
 * @param {Record<string, (row: any) => string | number>} columns
 */
function showBoard(id, name, columns) {
  load(byId(id), async () => {
    return leaders(await get(`/leaderboards/${name}`), (rows, ownId) =>
      board(rows, columns, ownId),
    );
  });
}

/** @type {(kind: string, ladder: import("../games/types.js").Ladder) => void} */
function showRatings(kind, { title, about, ladder }) {
  const id = ladder ? `${kind}-${ladder}` : kind;
  const unsettled = say(
    "One with a question mark is still settling, and stands below all the settled.",
    "Рейтинг со знаком вопроса ещё не устоялся и стоит ниже всех устоявшихся.",
  );
  byId("daily").before(
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, icon("trophy"), " ", title),
      h("p", { class: "small muted" }, about, " ", unsettled),
      h("div", { id }),
    ),
  );
  showBoard(id, ladder ? `${kind}?ladder=${ladder}` : kind, {
    [say("Rating", "Рейтинг")]: ({ rating }) => ratingText(rating),
    [say("Games", "Партии")]: ({ rating }) => rating.games,
  });
}

/** @type {(kind: string, wanted?: string) => Promise<void>} */
function showDay(kind, wanted) {
  return load(byId(DAY_PLACES[kind]), async () => {
    const page = await get(`/daily/leaderboard?kind=${kind}${wanted ? `&day=${wanted}` : ""}`);
    const { day, note } = page;
    today ??= day;
    const date = new Date(day).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });
    const earlier = dayButton(kind, day, -1, say("The day before", "Предыдущий день"));
    const later = dayButton(kind, day, 1, say("The day after", "Следующий день"));
    return [
      h("div", { class: "row spread" }, earlier, h("strong", {}, date), later),
      await leaders(page, dailyBoard),
      h("p", { class: "small muted" }, note),
    ];
  });
}

/** @type {(kind: string, day: string, step: number, label: string) => HTMLElement} */
function dayButton(kind, day, step, label) {
  const direction = step < 0 ? "previous" : "next";
  const id = `${direction}-${DAY_PLACES[kind]}`;
  async function turn() {
    await showDay(kind, new Date(Date.parse(day) + step * DAY_MS).toISOString().slice(0, 10));
    document.getElementById(id)?.focus();
  }
  const disabled = step > 0 && day === today;
  return actionButton(icon(direction), turn, {
    id,
    class: "button quiet small",
    "aria-label": label,
    disabled,
  });
}

showBoard("authority", "authority", {
  [say("Authority", "Авторитет")]: ({ player }) => player.authority,
});
for (const [name, { ratings = [] }] of Object.entries(kinds)) {
  for (const ladder of ratings) showRatings(name, ladder);
}
for (const kind of Object.keys(DAY_PLACES)) showDay(kind);
