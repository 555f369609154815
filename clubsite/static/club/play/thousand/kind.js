import { frames } from "./frames.js";
import { narrate, spell } from "./narration.js";
import { ThousandTable } from "./table.js";

/** @type {import("../types.js").Kind} */
export const thousand = {
  rules: "/school/thousand",
  board: (mover) => new ThousandTable(mover),
  narrate,
  spell,
  frames,
};
