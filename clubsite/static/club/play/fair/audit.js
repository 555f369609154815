/** Checks a finished game's seating and deals against its revealed seed. */

import { commitment, shuffled } from "./shuffle.js";

/**
 * @typedef {import("../types.js").GameEvent} GameEvent
 * @typedef {{seed: string, entropy: string[]}} Chance
 * @typedef {"sound" | "unsound" | "chosen"} Verdict `chosen`: a practice game set it by hand.
 * @typedef {{terms: GameEvent["data"], dealt: GameEvent["data"], chance: Chance, number: number}} Deal
 *
 * @typedef {object} Finding
 * @property {"seed" | "promise" | "entropy" | "seating" | "deal"} subject
 * @property {Verdict} verdict
 * @property {number} [deal]
 */

/** @type {(holds: boolean) => Verdict} */
const verdict = (holds) => (holds ? "sound" : "unsound");

/** @type {(due: unknown, found: unknown) => Verdict} */
export const compare = (due, found) => verdict(JSON.stringify(due) === JSON.stringify(found));

/**
 * @param {GameEvent[]} events The whole record.
 * @param {import("../../core/memory.js").Memory} witnessed What this browser saw before the end.
 * @param {(deal: Deal) => Verdict} checkDeal The game's own way of dealing.
 * @returns {Finding[]}
 */
export function audit(events, witnessed, checkDeal) {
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
    findings.push({ subject: "seating", verdict: compare(order, start.order) });
  }
  const deals = events.filter((event) => event.type === "cards_dealt");
  for (const [index, { data }] of deals.entries()) {
    findings.push({
      subject: "deal",
      deal: index + 1,
      verdict: checkDeal({ terms, dealt: data, chance, number: index + 1 }),
    });
  }
  return findings;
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
