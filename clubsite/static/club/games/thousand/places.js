/** Who sits where, from the viewer's chair. Play goes clockwise. */

/** @import { Thousand, Trick } from "./types.js" */

/** @type {Record<number, string[]>} */
const PLACES = { 3: ["near", "left", "right"], 4: ["near", "left", "far", "right"] };

/**
 * @param {Thousand} game
 * @param {number} seat
 */
export function placeOf({ seats, you }, seat) {
  return PLACES[seats.length][(seat - (you ?? 0) + seats.length) % seats.length];
}

/**
 * The seats that hold cards this round, clockwise from one of them.
 * @param {Thousand} game
 * @param {number} first
 */
export function playersFrom({ seats, state }, first) {
  return seats
    .map((_, step) => (first + step) % seats.length)
    .filter((seat) => seat !== state.dealer);
}

/**
 * @param {Thousand} game
 * @param {Trick} trick One of this round's.
 */
export function playsOf(game, { leader, cards }) {
  return playersFrom(game, leader).map((seat, turn) => ({ seat, card: cards[turn] }));
}

const SUITS = "SDCH"; // Black and red by turns.

/** @param {string[]} cards Low to high within each suit, as the API gives them. */
export const arranged = (cards) =>
  cards.toSorted((one, other) => SUITS.indexOf(one[1]) - SUITS.indexOf(other[1]));
