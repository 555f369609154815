/** Deals Thousand again from the seed, to compare. */

import { compare } from "../../play/fair/audit.js";
import { deck, shuffled } from "../../play/fair/shuffle.js";

/** @type {import("../types.js").Play["checkDeal"]} */
export function checkDeal({ terms, dealt, chance, number }) {
  if (number <= (terms.setup?.deals?.length ?? 0)) return "chosen";
  const cards = shuffled(deck("9JQKTA"), chance, number);
  const cuts = dealt.talons ? [0, 10, 20, 22] : [0, 7, 14, 21];
  const due = cuts.map((start, pile) => cards.slice(start, cuts[pile + 1]).sort());
  /** @type {string[][]} */
  const piles = [...dealt.hands, ...(dealt.talons ?? [dealt.talon])];
  return compare(
    due,
    piles.filter((pile) => pile.length).map((pile) => pile.toSorted()),
  );
}
