/** The club's words for what the API calls by a code, and for what it counts. */

import { count, say } from "./i18n.js";
import { span } from "./time.js";

/** @type {Record<string, string>} */
export const PACES = {
  live: say("Live", "Вживую"),
  async: say("By days", "По переписке"),
  relaxed: say("No clock", "Без часов"),
};

/** @type {Record<string, string>} */
export const LEVELS = {
  novice: say("Novice", "Новичок"),
  club: say("Club player", "Клубный игрок"),
  master: say("Master", "Мастер"),
};

/** @param {{move_seconds: number | null}} game */
export function clockOf({ move_seconds }) {
  const limit = move_seconds && span(move_seconds);
  return limit ? say(`${limit} a move`, `${limit} на ход`) : PACES.relaxed;
}

/** @param {number} number */
export const cardCount = (number) => count(number, ["card", "cards"], ["карта", "карты", "карт"]);

/** @param {number} number */
export const moveCount = (number) => count(number, ["move", "moves"], ["ход", "хода", "ходов"]);

/** @param {number} number */
export const pointCount = (number) => count(number, ["point", "points"], ["очко", "очка", "очков"]);

/** @param {{value: number, provisional: boolean}} rating */
export const ratingText = ({ value, provisional }) =>
  `${Math.round(value)}${provisional ? "?" : ""}`;

/** How much table talk a player takes. */
export const TALK = {
  all: say("All", "Всё"),
  phrases: say("Phrases", "Только фразы"),
  none: say("None", "Ничего"),
};

/** @param {string} kind */
export const dailyTitle = (kind) =>
  kind === "thousand"
    ? say("The daily Thousand", "«Тысяча» дня")
    : say("The daily deal", "Расклад дня");

/** @param {string} kind */
export const dailyBoardPath = (kind) =>
  `/leaderboards#daily${kind === "thousand" ? "-thousand" : ""}`;
