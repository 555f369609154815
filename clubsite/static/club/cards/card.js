/** Cards and suits as elements. A page that shows them links cards.css. */

import { back, face } from "./faces.js";
import { cardName, rankIndex, suitName } from "./names.js";
import { pip, shape } from "./shapes.js";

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
  const card = document.createElement("span");
  card.className = `playing-card ${code ? `suit-${code[1]}` : "face-down"}`;
  card.append(code ? face(code, rankIndex(code[0]), stacked) : back());
  if (code) card.dataset.card = code;
  return named(card, decorative ? null : cardName(code));
}

/**
 * A suit's sign, to stand in a line of text.
 * @param {string} suit
 */
export function suitElement(suit) {
  const sign = document.createElement("span");
  sign.className = `suit-sign suit-${suit}`;
  sign.append(
    shape("svg", { viewBox: "-11 -11 22 22", "aria-hidden": "true" }, pip(suit, 0, 0, 20)),
  );
  return named(sign, suitName(suit));
}

/**
 * A card's rank and suit, to stand in a line of text.
 * @param {string} code
 */
export function cardLabel(code) {
  const label = document.createElement("span");
  label.className = `card-label suit-${code[1]}`;
  label.append(rankIndex(code[0]), named(suitElement(code[1]), null));
  return named(label, cardName(code));
}

/**
 * @param {HTMLElement} picture
 * @param {string | null} name
 */
function named(picture, name) {
  picture.setAttribute("role", "img");
  if (name === null) picture.setAttribute("aria-hidden", "true");
  else picture.setAttribute("aria-label", name);
  return picture;
}
