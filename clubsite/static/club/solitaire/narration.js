/** A solitaire's events and moves in words. People count the columns from 1. */

import { cardLabel } from "../cards/card.js";
import { say } from "../core/i18n.js";
import { cardCount } from "../core/names.js";

/** @import { GameEvent, Words } from "../play/types.js" */
/** @import { Patience } from "./types.js" */

/** @param {string} place */
export const columnNumber = (place) => Number(place[1]) + 1;

/** @type {(patience: Patience, place: string) => string} */
function to({ corners }, place) {
  if (place[0] === "f") return say(" to a foundation", " в дом");
  return corners[place]?.to ?? say(" to column ", " в ряд ") + columnNumber(place);
}

/** @type {Record<string, string>} */
const ENDINGS = {
  cleared: say("has cleared the board", "собирает пасьянс"),
  resigned: say("resigns", "сдаётся"),
  withdrawn: say("is out of the game", "выбывает"),
};

/**
 * A rival's events come without their cards, and are not told.
 * @param {Patience} patience
 * @param {GameEvent} event
 * @returns {Words | null}
 */
export function narrate(patience, { type, data }) {
  if (type === "cards_dealt") return [say("The cards are dealt", "Карты разложены")];
  if (type === "last_call_given")
    return [say("The race is on its last stretch", "Гонка выходит на финишную прямую")];
  if (type === "board_ended") return [ENDINGS[data.reason]];
  if (data.steps)
    return [
      say("Undo: ", "Отмена: "),
      cardLabel(data.steps.at(-1).card),
      to(patience, data.steps.at(-1).to),
    ];
  if (!data.card) return null;
  return type === "card_drawn"
    ? [cardLabel(data.card), say(" from the stock", " из колоды")]
    : [
        cardLabel(data.card),
        data.count > 1 ? ` (${cardCount(data.count)})` : "",
        to(patience, data.to),
      ];
}

/** @type {Record<string, string>} */
const MOVES = {
  draw: say("Draw a card", "Взять карту"),
  undo: say("Undo", "Отменить ход"),
  resign: say("Resign", "Сдаться"),
};

/**
 * @param {Patience} patience
 * @param {string} move
 * @returns {Words}
 */
export function spell(patience, move) {
  if (move in MOVES) return [MOVES[move]];
  const [source, target, length] = move.split(/[>*]/);
  const from =
    patience.corners[source]?.from ?? say("From column ", "Из ряда ") + columnNumber(source);
  return [from + to(patience, target) + (length ? ` (${cardCount(Number(length))})` : "")];
}
