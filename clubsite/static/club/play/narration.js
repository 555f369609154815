/** Events in words. The present tense spares Russian a guess at each player's gender. */

import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { kind } from "./kind.js";
import { peopleOf, seatLabel } from "./seats.js";

/** @import { Game, GameEvent, Words } from "./types.js" */

/** @type {Record<string, string>} */
const AT_ANY_TABLE = {
  seat_disconnected: say("loses the connection", "теряет связь"),
  seat_returned: say("is back", "снова за столом"),
  seat_left: say("leaves the table", "выходит из-за стола"),
  move_missed: say("runs out of time", "не успевает сделать ход"),
  clock_resumed: say("gets more time: the club was down", "получает время: клуб не работал"),
};

/** News for the other people at the table. Alone, it would only record each reload. */
const PRESENCE = new Set(["seat_disconnected", "seat_returned"]);

/**
 * @param {GameEvent} event
 * @param {Game} game
 * @returns {Words | null}
 */
export function narrate(event, game) {
  if (event.type === "game_finished") return [say("The game is over", "Партия окончена")];
  if (PRESENCE.has(event.type) && peopleOf(game).length < 2) return null;
  const words =
    event.type in AT_ANY_TABLE
      ? event.seat !== null && [AT_ANY_TABLE[event.type]]
      : kind.narrate(event, game);
  if (!words) return null;
  if (event.seat === null || (game.seats.length === 1 && !needsSubject(event))) return words;
  return [h("b", {}, seatLabel(game, event.seat)), " ", ...words];
}

/** @param {GameEvent} event */
const needsSubject = ({ type }) => type in AT_ANY_TABLE || kind.personal.includes(type);

/**
 * For a screen reader, which is given the cards' names.
 * @param {Words} words
 */
export function spoken(words) {
  const parts = words.map((word) =>
    typeof word === "string"
      ? word
      : (word instanceof Element && word.ariaLabel) || word.textContent,
  );
  return parts.join("");
}
