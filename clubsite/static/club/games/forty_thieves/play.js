import { solitaire } from "../../solitaire/play.js";
import { ThievesBoard } from "./board.js";
import { checkDeal } from "./deal.js";
import { narrate, spell } from "./narration.js";
import { ALL_CARDS } from "./race.js";

/** @type {import("../types.js").Play} */
export const play = {
  ...solitaire(ALL_CARDS),
  board: (mover) => new ThievesBoard(mover),
  narrate,
  spell,
  checkDeal,
};
