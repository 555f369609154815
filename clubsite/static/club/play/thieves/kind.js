import { ThievesBoard } from "./board.js";
import { narrate, spell } from "./narration.js";

/** @type {import("../types.js").Kind} */
export const thieves = {
  rules: "/school/forty-thieves",
  board: (mover) => new ThievesBoard(mover),
  narrate,
  spell,
  frames: (_, update) => [update],
};
