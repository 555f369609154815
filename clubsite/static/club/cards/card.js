/** Cards and suits as elements. A page that shows them links cards.css. */

import { h, svg } from "../core/dom.js";
import { back, face } from "./faces.js";
import { cardName, rankIndex, suitName } from "./names.js";
import { pip } from "./shapes.js";

export { cardName, suitName };

/**
 * @typedef {object} CardOptions
 * @property {boolean} [decorative] Hidden from screen readers, as when its button has the name.
 * @property {boolean} [stacked] The suit is at the top edge too, for a card in a column.
 */

/**
 * A card, as wide as the CSS property `--card-width` says.
 * @param {string | null} code Such as `TH`, or null for a card's back.
 * @param {CardOptions} [options]
 */
export function cardElement(code, { decorative = false, stacked = false } = {}) {
  const attributes = {
    class: `playing-card ${code ? `suit-${code[1]}` : "face-down"}`,
    "data-card": code,
    ...(decorative ? { "aria-hidden": true } : named(cardName(code))),
  };
  return h("span", attributes, code ? face(code, rankIndex(code[0]), stacked) : back());
}

/**
 * A suit's sign, to stand in a line of text.
 * @param {string} suit
 */
export function suitElement(suit) {
  return h("span", { class: `suit-sign suit-${suit}`, ...named(suitName(suit)) }, sign(suit));
}

/**
 * A card's rank and suit, to stand in a line of text.
 * @param {string} code
 */
export function cardLabel(code) {
  const attributes = { class: `card-label suit-${code[1]}`, ...named(cardName(code)) };
  return h("span", attributes, rankIndex(code[0]), sign(code[1]));
}

/** @param {string} suit */
const sign = (suit) =>
  svg("svg", { viewBox: "-11 -11 22 22", "aria-hidden": true }, pip(suit, 0, 0, 20));

/** @param {string} name */
const named = (name) => ({ role: "img", "aria-label": name });
