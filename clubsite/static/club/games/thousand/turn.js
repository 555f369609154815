/** The player's turn, as the parts of the table share it, and a button that makes a move. */

import { h } from "../../core/dom.js";
import { spell } from "./narration.js";

/**
 * @typedef {object} Turn
 * @property {import("./types.js").Thousand} game
 * @property {import("./choice.js").Choice} choice
 * @property {import("./ahead.js").Ahead | null} ahead Null for one who only looks on.
 * @property {(move: string) => void} send
 * @property {() => void} redraw
 */

/**
 * Nothing, if the move is not legal.
 * @param {Turn} turn
 * @param {string} move
 * @param {Record<string, unknown>} [attributes]
 * @param {import("../../core/dom.js").Content} [label]
 */
export function moveButton({ choice, send }, move, attributes = {}, label = spell(move)) {
  if (!choice.allows(move)) return null;
  // The second half of a double click would answer the next question.
  const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && send(move);
  const usual = { class: "button", "data-key": move.split(" ")[0], onclick };
  const button = h("button", { ...usual, ...attributes }, label);
  button.classList.toggle("suggested", choice.suggested === move);
  return button;
}
