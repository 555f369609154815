/** How a seat's score came from the one before it: the round's result, then each rule's part. */

import { say, signed } from "../../core/i18n.js";

const PENALTY = -120;
const PENALTIES = ["third_bolt", "third_concession"];

/** @type {Record<string, string>} */
const MARKS = {
  bolt: say("bolt", "болт"),
  third_bolt: say("third bolt", "третий болт"),
  third_concession: say("third concession", "третья роспись"),
  barrel: say("stops on the barrel", "садится на бочку"),
  attempt: say("a try is used", "минус попытка"),
  fall: say("off the barrel", "с бочки долой"),
  third_fall: say("third fall", "третье падение"),
  dump_truck: say("dump truck", "самосвал"),
  win: say("wins", "победа"),
};
const MOVES_THE_SCORE = [...PENALTIES, "barrel", "fall", "third_fall", "dump_truck", "win"];

/**
 * The change of a seat's score, and in words the parts that it is the sum of.
 * @param {import("./types.js").Summary} summary
 * @param {number} seat
 * @param {number} before
 */
export function account({ seats, declarer, golden, dark }, seat, before) {
  const { result, score, marks } = seats[seat];
  const told = marks.filter((mark) => !marks.some((other) => other === `third_${mark}`));
  const moving = told.filter((mark) => MOVES_THE_SCORE.includes(mark));
  const isDoubled =
    result !== 0 && !marks.includes("win") && (golden || (dark && seat === declarer));
  const doubling = golden
    ? say("golden round ×2", "золотой кон ×2")
    : say("in the dark ×2", "втёмную ×2");
  const change = score - before;
  /** @type {string[]} */
  const reasons = isDoubled ? [doubling] : [];
  if (change !== result && result)
    reasons.push(say(`round ${signed(result)}`, `за кон ${signed(result)}`));
  let rest = change - result;
  for (const mark of told) {
    // Of the rules that move a score, only a penalty is followed by another.
    const part = mark === moving.at(-1) ? rest : PENALTIES.includes(mark) ? PENALTY : 0;
    rest -= part;
    reasons.push(part ? `${MARKS[mark]} ${signed(part)}` : MARKS[mark]);
  }
  return { change, reasons };
}
