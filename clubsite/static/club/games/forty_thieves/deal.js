/** Deals Forty Thieves again from the seed, to compare. */

import { compare } from "../../play/fair/audit.js";
import { deck, shuffled } from "../../play/fair/shuffle.js";

/** @type {import("../types.js").Play["checkDeal"]} */
export function checkDeal({ terms, dealt, chance }) {
  if (terms.setup) return "chosen";
  const single = deck("A23456789TJQK");
  const cards = shuffled([...single, ...single], chance, 1);
  const columns = [...Array(10).keys()].map((column) =>
    [0, 10, 20, 30].map((row) => cards[row + column]),
  );
  return compare([columns, cards.slice(40)], [dealt.tableau, dealt.stock]);
}
