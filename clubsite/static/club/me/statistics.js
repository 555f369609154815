import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { KINDS } from "../core/names.js";

/** @typedef {[label: string, figure: string | number | null]} Figure */

/** @param {{value: number, provisional: boolean}} rating */
export const ratingText = ({ value, provisional }) =>
  `${Math.round(value)}${provisional ? "?" : ""}`;

/** @type {(part: number, whole: number) => string | null} */
const outOf = (part, whole) => (whole ? say(`${part} of ${whole}`, `${part} из ${whole}`) : null);

/** @type {Record<string, (stats: any) => Figure[]>} */
const FIGURES = {
  thousand: (stats) => [
    [say("Rating", "Рейтинг"), stats.rating && ratingText(stats.rating)],
    ...wins(stats),
    [say("Best score", "Лучший счёт"), stats.best_score],
    [say("Rounds", "Сыграно конов"), stats.rounds],
    [say("Contracts made", "Выполнено заказов"), outOf(stats.contracts_made, stats.contracts)],
    [say("Best contract", "Лучший заказ"), stats.best_contract],
    [say("Marriages", "Марьяжи"), stats.marriages],
    [say("Bolts", "Болты"), stats.bolts],
  ],
  forty_thieves: (stats) => [
    ...wins(stats),
    [say("Boards cleared", "Сошлось раскладов"), stats.cleared],
    [say("Races won", "Выиграно гонок"), outOf(stats.races_won, stats.races)],
    [say("Most cards", "Рекорд карт в домах"), stats.most_cards],
    [say("Fewest moves", "Ходов в лучшей победе"), stats.fewest_moves],
  ],
};

/** @param {string} playerId */
export async function statisticsPanels(playerId) {
  const stats = await get(`/players/${playerId}/stats`);
  const none = say("No finished games yet.", "Доигранных партий пока нет.");
  const panels = Object.entries(FIGURES).map(([kind, figures]) =>
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, KINDS[kind]),
      stats[kind].played ? figureList(figures(stats[kind])) : h("p", { class: "muted" }, none),
    ),
  );
  return h("div", { class: "columns" }, panels);
}

/**
 * @param {{played: number, won: number, streak: number, best_streak: number}} stats
 * @returns {Figure[]}
 */
function wins({ played, won, streak, best_streak }) {
  return [
    [say("Games won", "Побед"), outOf(won, played)],
    [
      say("Wins in a row", "Побед подряд"),
      say(`${streak} (best ${best_streak})`, `${streak} (рекорд ${best_streak})`),
    ],
  ];
}

/** @param {Figure[]} figures */
function figureList(figures) {
  const known = figures.filter(([, figure]) => figure !== null);
  const rows = known.map(([label, figure]) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, figure)),
  );
  return h("dl", { class: "figures" }, rows);
}
