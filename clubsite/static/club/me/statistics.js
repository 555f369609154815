/** A player's statistics, a panel for each game. */

import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { outOf, say } from "../core/i18n.js";
import { ratingText } from "../core/names.js";
import { kinds } from "../games/registry.js";

/** @import { Figure, Kind } from "../games/types.js" */

/**
 * @typedef {import("club-api").Rating} Rating
 * @typedef {{played: number, won: number}} Games
 * @typedef {Games & {streak: number, best_streak: number, rating?: Rating | null, practice?: Games}} Stats
 */

/** @param {string} playerId */
export async function statisticsPanels(playerId) {
  const stats = await get(`/players/${playerId}/stats`);
  const panels = Object.entries(kinds).map(([name, kind]) => panel(kind, stats[name]));
  return h("div", { class: "columns" }, panels);
}

/**
 * @param {Kind} kind
 * @param {Stats} stats
 */
function panel(kind, stats) {
  const { played = 0, won = 0 } = stats.practice ?? {};
  /** @type {Figure[]} */
  const figures = [
    ...(stats.played ? [...standing(stats), ...kind.figures(stats)] : []),
    [say("Practice games won", "Побед в учебных партиях"), outOf(won, played)],
  ];
  const rows = figures
    .filter(([, figure]) => figure !== null)
    .map(([label, figure]) => h("div", {}, h("dt", {}, label), h("dd", {}, figure)));
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, kind.title),
    rows.length
      ? h("dl", { class: "figures" }, rows)
      : h("p", { class: "muted" }, say("No finished games yet.", "Доигранных партий пока нет.")),
  );
}

/**
 * @param {Stats} stats
 * @returns {Figure[]}
 */
function standing({ rating, played, won, streak, best_streak }) {
  return [
    [say("Rating", "Рейтинг"), rating ? ratingText(rating) : null],
    [say("Games won", "Побед"), outOf(won, played)],
    [
      say("Wins in a row", "Побед подряд"),
      say(`${streak} (best ${best_streak})`, `${streak} (рекорд ${best_streak})`),
    ],
  ];
}
