/** Checks a finished game's seating and deals against its revealed seed. */

import { commitment, shuffled } from "./shuffle.js";

/**
 * @typedef {import("../types.js").GameEvent} GameEvent
 * @typedef {{seed: string, entropy: string[]}} Chance
 * @typedef {object} Finding
 * @property {"seed" | "promise" | "entropy" | "seating" | "deal"} subject
 * @property {"sound" | "unsound" | "chosen"} verdict `chosen`: a practice game set it by hand.
 * @property {number} [deal]
 */

/** @type {(ranks: string) => string[]} */
const deck = (ranks) => [..."SCDH"].flatMap((suit) => [...ranks].map((rank) => rank + suit));
/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
/** @type {(holds: boolean) => Finding["verdict"]} */
const verdict = (holds) => (holds ? "sound" : "unsound");

/**
 * @param {GameEvent[]} events The whole record.
 * @param {import("../../core/memory.js").Memory} witnessed What this browser saw before the end.
 * @returns {Finding[]}
 */
export function audit(events, witnessed) {
  const terms = events[0].data;
  const hash = commitment(terms.seed);
  /** @type {Finding[]} */
  const findings = [{ subject: "seed", verdict: verdict(hash === terms.seed_hash) }];
  if (witnessed.seedHash) {
    findings.push({ subject: "promise", verdict: verdict(hash === witnessed.seedHash) });
  }
  const start = events.find((event) => event.type === "game_started")?.data;
  if (!start) return findings;

  const chance = { seed: terms.seed, entropy: start.entropy };
  if (witnessed.entropy && terms.takes_entropy) {
    const isMixedIn = start.entropy.includes(witnessed.entropy);
    if (isMixedIn || !mayHaveGotUp(events, witnessed.entropy))
      findings.push({ subject: "entropy", verdict: verdict(isMixedIn) });
  }
  if (terms.seats > 1 && !terms.hints && !terms.setup) {
    const order = shuffled([...Array(terms.seats).keys()], chance, 0);
    findings.push({ subject: "seating", verdict: verdict(same(order, start.order)) });
  }
  const deals = events.filter((event) => event.type === "cards_dealt");
  for (const [index, { data }] of deals.entries()) {
    findings.push({
      subject: "deal",
      deal: index + 1,
      verdict: judge(terms, data, chance, index + 1),
    });
  }
  return findings;
}

/**
 * @param {GameEvent["data"]} terms
 * @param {GameEvent["data"]} dealt
 * @param {Chance} chance
 * @param {number} number
 * @returns {Finding["verdict"]}
 */
function judge(terms, dealt, chance, number) {
  if (terms.kind === "forty_thieves") {
    return terms.setup ? "chosen" : verdict(isThievesDeal(dealt, chance));
  }
  if (number <= (terms.setup?.deals?.length ?? 0)) return "chosen";
  return verdict(isThousandDeal(dealt, chance, number));
}

/**
 * @param {GameEvent["data"]} dealt
 * @param {Chance} chance
 * @param {number} number
 */
function isThousandDeal({ hands, talon }, chance, number) {
  const cards = shuffled(deck("9JQKTA"), chance, number);
  const due = [0, 7, 14, 21].map((start) => cards.slice(start, start + 7).sort());
  /** @type {string[][]} */
  const piles = [...hands, talon];
  return same(
    due,
    piles.filter((pile) => pile.length).map((pile) => [...pile].sort()),
  );
}

/**
 * @param {GameEvent["data"]} dealt
 * @param {Chance} chance
 */
function isThievesDeal({ tableau, stock }, chance) {
  const single = deck("A23456789TJQK");
  const cards = shuffled([...single, ...single], chance, 1);
  const columns = [...Array(10).keys()].map((column) =>
    [0, 10, 20, 30].map((row) => cards[row + column]),
  );
  return same([columns, cards.slice(40)], [tableau, stock]);
}

/**
 * A seat that is freed before the start takes its entropy with it.
 * @param {GameEvent[]} events
 * @param {string} entropy
 */
function mayHaveGotUp(events, entropy) {
  const sat = events.findIndex(
    ({ type, data }) => type === "seat_taken" && data.entropy === entropy,
  );
  return sat >= 0 && events.slice(sat).some(({ type }) => type === "seat_freed");
}
