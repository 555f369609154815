/** The scores of a finished game, round by round. */

import { get } from "../../core/api.js";
import { say } from "../../core/i18n.js";
import { apiPath } from "../../play/address.js";

/**
 * @param {import("./types.js").Thousand} game
 * @returns {Promise<import("../types.js").Course>}
 */
export async function course(game) {
  // A practice game may have begun from chosen scores.
  /** @type {number[]} */
  const start = game.practice
    ? (await get(apiPath("/replay", { seq: 1 }))).state.scores
    : game.seats.map(() => 0);
  return {
    label: say("The scores, round by round", "Счёт по конам"),
    scores: start.map((score, seat) => [score, ...game.state.sheet.map((row) => row[seat])]),
    marks: game.options.rounds ? [] : [Number(game.options.barrel_at)],
    stepName: (round) => say(`round ${round}`, `кон ${round}`),
  };
}
