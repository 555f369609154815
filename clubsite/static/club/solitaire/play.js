/** What the solitaires' `Play`s share. */

import { say } from "../core/i18n.js";
import { cardCount, moveCount } from "../core/names.js";
import { allEvents } from "../play/history.js";
import { SolitaireBoard } from "./board.js";
import { narrate, spell } from "./narration.js";

/** @import { Play } from "../games/types.js" */
/** @import { Game } from "../play/types.js" */

/**
 * @param {import("./types.js").Patience} patience
 * @returns {Omit<Play, "checkDeal">}
 */
export const solitaire = (patience) => ({
  board: (mover) => new SolitaireBoard(patience, mover),
  narrate: (event) => narrate(patience, event),
  spell: (move) => spell(patience, move),
  standings: ({ cards, moves }) =>
    cards?.map((score, seat) => ({
      score,
      outOf: patience.allCards,
      remark: moves && moveCount(moves[seat]),
    })),
  course: async (game) => ({
    label: say("Cards on the foundations, move by move", "Карты в домах по ходам"),
    scores: await cardsByMove(game),
    marks: [patience.allCards],
    stepName: moveCount,
  }),
  headline,
  price: cardCount,
  position: ({ state }) => ({ ...state, boards: null }), // The rivals' progress changes no hint.
  personal: ["board_ended"],
});

/** @param {Game} game */
function headline({ seats, result }) {
  if (result?.reason === "resigned") return say("Not this time", "В этот раз не сошёлся");
  const isCleared = seats.length === 1 && result?.winners.length;
  return isCleared ? say("The board is cleared!", "Пасьянс сошёлся!") : undefined;
}

/** @param {Game} game */
async function cardsByMove(game) {
  const courses = game.seats.map(() => [0]);
  for (const { seat, by, data } of await allEvents()) {
    if (seat === null || !(data.card || data.steps)) continue;
    const course = courses[seat];
    if (by) course.push(course[course.length - 1]);
    for (const { from = "", to = "" } of data.steps ?? [data]) {
      course[course.length - 1] += Number(to.startsWith("f")) - Number(from.startsWith("f"));
    }
  }
  return courses;
}
