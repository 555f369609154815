/** What cards are called, in the page's language. A card's code is its rank, then its suit. */

import { say } from "../core/i18n.js";

/** @type {Record<string, [en: string, ru: string]>} */
const RANKS = {
  A: ["ace", "туз"],
  2: ["two", "двойка"],
  3: ["three", "тройка"],
  4: ["four", "четвёрка"],
  5: ["five", "пятёрка"],
  6: ["six", "шестёрка"],
  7: ["seven", "семёрка"],
  8: ["eight", "восьмёрка"],
  9: ["nine", "девятка"],
  T: ["ten", "десятка"],
  J: ["jack", "валет"],
  Q: ["queen", "дама"],
  K: ["king", "король"],
};

/** @type {Record<string, [en: string, ru: string, ruOf: string]>} */
const SUITS = {
  S: ["spades", "пики", "пик"],
  C: ["clubs", "трефы", "треф"],
  D: ["diamonds", "бубны", "бубен"],
  H: ["hearts", "червы", "червей"],
};

/** @type {Record<string, string>} */
const RUSSIAN_INDICES = { J: "В", Q: "Д", K: "К", A: "Т" };

/**
 * "queen of hearts", «дама червей». Null is a card that lies face down.
 * @param {string | null} code
 */
export function cardName(code) {
  if (code === null) return say("face-down card", "закрытая карта");
  const [rank, suit] = [RANKS[code[0]], SUITS[code[1]]];
  return say(`${rank[0]} of ${suit[0]}`, `${rank[1]} ${suit[2]}`);
}

/** @param {string} suit */
export const suitName = (suit) => SUITS[suit][say(0, 1)];

/**
 * The rank as it is printed in a card's corner.
 * @param {string} rank
 */
export function rankIndex(rank) {
  if (rank === "T") return "10";
  return say(rank, RUSSIAN_INDICES[rank] ?? rank);
}
