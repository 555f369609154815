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
  holiday_started: say("goes on holiday", "уходит в отпуск"),
  holiday_ended: say("is back from holiday", "возвращается из отпуска"),
  move_missed: say("runs out of time", "не успевает сделать ход"),
  clock_resumed: say("gets more time: the club was down", "получает время: клуб не работал"),
};

/** @type {Record<string, string>} */
const HOW_LEFT = {
  disconnected: say("stays away too long", "слишком долго не на связи"),
  missed: say("misses too many moves", "пропускает слишком много ходов"),
  absent: say("has not come", "не приходит к началу"),
};

/** News at a live table with other people. Anywhere else it would only record each visit. */
const PRESENCE = new Set(["seat_disconnected", "seat_returned"]);

/**
 * @param {GameEvent} event
 * @param {Game} game
 * @returns {Words | null}
 */
export function narrate(event, game) {
  if (event.type === "game_finished") return [say("The game is over", "Партия окончена")];
  if (PRESENCE.has(event.type) && (game.pace !== "live" || peopleOf(game).length < 2)) return null;
  const words =
    event.type in AT_ANY_TABLE
      ? event.seat !== null && ofAnyTable(event)
      : kind.narrate(event, game);
  if (!words) return null;
  if (event.seat === null || (game.seats.length === 1 && !needsSubject(event))) return words;
  const name = h("b", {}, seatLabel(game, event.seat));
  const isStoodInFor = event.by && event.by !== "player" && game.seats[event.seat].player;
  return [name, isStoodInFor ? say(" (by a bot) ", " (ходит бот) ") : " ", ...words];
}

/** @param {GameEvent} event */
function ofAnyTable({ type, data }) {
  if (type !== "seat_left") return [AT_ANY_TABLE[type]];
  const after = kind.botsStandIn ? say("; a bot plays on", "; дальше играет бот") : "";
  return [(HOW_LEFT[data.reason] ?? AT_ANY_TABLE[type]) + after];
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
