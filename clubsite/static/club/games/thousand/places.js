/** Who sits where, from the viewer's chair. Play goes clockwise. */

/** @import { Thousand, Trick } from "./types.js" */

/** @type {Record<number, string[]>} */
const PLACES = {
  2: ["near", "far"],
  3: ["near", "left", "right"],
  4: ["near", "left", "far", "right"],
};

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

/** @param {string} suit */
const isRed = (suit) => suit === "D" || suit === "H";

/**
 * Red and black by turns: of three suits, the one of the other colour goes in the middle.
 * @param {string[]} cards Low to high within each suit, as the API gives them.
 */
export function arranged(cards) {
  const held = [..."SDCH"].filter((suit) => cards.some((card) => card[1] === suit));
  const [red, black] = [held.filter(isRed), held.filter((suit) => !isRed(suit))];
  const [outer, inner] = red.length > black.length ? [red, black] : [black, red];
  const suits = outer.flatMap((suit, index) => [suit, inner[index]]);
  return cards.toSorted((one, other) => suits.indexOf(one[1]) - suits.indexOf(other[1]));
}
