import { get } from "../core/api.js";
import { board } from "../core/board.js";
import { byId, h, icon } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { actionButton } from "../core/forms.js";
import { language, say } from "../core/i18n.js";
import { currentPlayer } from "../core/session.js";
import { dailyBoard } from "../lobby/daily.js";
import { ratingText } from "./statistics.js";

const DAY_MS = 86_400_000;

/** @type {string | undefined} */
let today;

const ownId = async () => (await currentPlayer())?.id;
const nobody = () =>
  h("p", { class: "empty" }, say("Nobody is on this board.", "В этом списке никого нет."));

/**
 * @param {string} name
 * @param {Record<string, (row: any) => string | number>} columns
 */
function showBoard(name, columns) {
  load(byId(name), async () => {
    const { results } = await get(`/leaderboards/${name}`);
    return results.length ? board(results, columns, await ownId()) : nobody();
  });
}

/** @param {string} [wanted] */
function showDay(wanted) {
  return load(byId("day"), async () => {
    const { day, note, results } = await get(`/daily/leaderboard${wanted ? `?day=${wanted}` : ""}`);
    today ??= day;
    const date = new Date(day).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });
    const earlier = dayButton(day, -1, say("The day before", "Предыдущий день"));
    const later = dayButton(day, 1, say("The day after", "Следующий день"));
    return [
      h("div", { class: "row spread" }, earlier, h("strong", {}, date), later),
      results.length ? dailyBoard(results, await ownId()) : nobody(),
      h("p", { class: "small muted" }, note),
    ];
  });
}

/** @type {(day: string, step: number, label: string) => HTMLElement} */
function dayButton(day, step, label) {
  const direction = step < 0 ? "previous" : "next";
  const id = `${direction}-day`;
  async function turn() {
    await showDay(new Date(Date.parse(day) + step * DAY_MS).toISOString().slice(0, 10));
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

showBoard("authority", { [say("Authority", "Авторитет")]: ({ player }) => player.authority });
showBoard("thousand", {
  [say("Rating", "Рейтинг")]: ({ rating }) => ratingText(rating),
  [say("Games", "Партии")]: ({ rating }) => rating.games,
});
showDay();
