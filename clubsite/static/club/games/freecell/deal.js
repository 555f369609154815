/** Deals FreeCell again from the seed, to compare. */

import { compare } from "../../play/fair/audit.js";
import { deck, shuffled } from "../../play/fair/shuffle.js";

/** @type {import("../types.js").Play["checkDeal"]} */
export function checkDeal({ terms, dealt, chance }) {
  if (terms.setup) return "chosen";
  const cards = shuffled(deck("A23456789TJQK"), chance, 1);
  const columns = [...Array(8).keys()].map((column) =>
    cards.filter((_, place) => place % 8 === column),
  );
  return compare(columns, dealt.tableau);
}
