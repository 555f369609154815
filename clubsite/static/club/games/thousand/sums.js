/** The sums that may be bid or named: the least few at one tap, and any other at two. */

import { h } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { spell } from "./narration.js";
import { moveButton } from "./turn.js";

const MOST_IN_A_ROW = 4;

/** @param {import("./turn.js").Turn} turn */
export function sums(turn) {
  const { choice, redraw } = turn;
  const word = choice.offered("bid", "contract");
  const [least, ...higher] = choice.sums.map((sum) => `${word} ${sum}`);
  if (!least) return null;
  /** @param {string} move */
  const bare = (move) => {
    const [, sum] = move.split(" ");
    const attributes = { class: "button sum", "data-key": sum, "aria-label": spell(move)[0] };
    return moveButton(turn, move, attributes, sum);
  };
  const isLong = higher.length >= MOST_IN_A_ROW;
  const inRow = isLong ? higher.slice(0, MOST_IN_A_ROW - 2) : higher;
  // A hint's sum is never out of sight.
  if (choice.suggested && higher.indexOf(choice.suggested) >= inRow.length)
    inRow.splice(-1, 1, choice.suggested);
  const folded = higher.filter((move) => !inRow.includes(move));
  const unfold = {
    class: "button sum",
    "data-key": "more",
    "aria-label": say("More", "Больше"),
    "aria-expanded": choice.showsAllSums,
    onclick: () => ((choice.showsAllSums = !choice.showsAllSums), redraw()),
  };
  return h(
    "div",
    { class: "sums" },
    moveButton(turn, least, { class: "button gold" }),
    inRow.map(bare),
    isLong && h("button", unfold, "…"),
    choice.showsAllSums && h("div", { class: "all-sums" }, folded.map(bare)),
  );
}
