import { pointCount } from "../../core/names.js";
import { course } from "./course.js";
import { checkDeal } from "./deal.js";
import { frames } from "./frames.js";
import { narrate, spell } from "./narration.js";
import { ThousandTable } from "./table.js";

/** @type {import("../types.js").Play} */
export const play = {
  board: (mover) => new ThousandTable(mover),
  narrate,
  spell,
  checkDeal,
  standings: ({ scores }) => scores?.map((score) => ({ score })),
  course,
  frames,
  price: pointCount,
  chapters: ["round_scored"],
  botsStandIn: true,
  isCoached: true,
};
