/** The club's shuffle, written a second time so that a browser need not trust the server. */

import { fromHex, toHex } from "../../core/hex.js";
import { hmac, sha256 } from "./sha256.js";

const WORD_RANGE = 2 ** 32;

/** @param {string} seed */
export const commitment = (seed) => toHex(sha256(fromHex(seed)));

/**
 * A deck of these ranks, in the order that is shuffled.
 * @param {string} ranks
 */
export const deck = (ranks) => [..."SCDH"].flatMap((suit) => [...ranks].map((rank) => rank + suit));

/**
 * Fisher–Yates, from the last place down.
 * @template T
 * @param {T[]} items
 * @param {{seed: string, entropy: string[]}} chance
 * @param {number} number 0 seats the players, and deals count from 1.
 */
export function shuffled(items, chance, number) {
  const source = words(chance, number);
  const result = [...items];
  for (let place = result.length - 1; place > 0; place--) {
    const other = below(place + 1, source);
    [result[place], result[other]] = [result[other], result[place]];
  }
  return result;
}

/**
 * @param {{seed: string, entropy: string[]}} chance
 * @param {number} number
 * @returns {Generator<number, never>}
 */
function* words({ seed, entropy }, number) {
  for (let block = 0; ; block++) {
    const message = new TextEncoder().encode(`cardclub/1|${entropy.join(",")}|${number}|${block}`);
    const digest = new DataView(hmac(fromHex(seed), message).buffer);
    for (let start = 0; start < digest.byteLength; start += 4) yield digest.getUint32(start);
  }
}

/**
 * Skips the few highest words, which would favour the low results.
 * @param {number} bound
 * @param {Generator<number, never>} source
 */
function below(bound, source) {
  for (;;) {
    const word = source.next().value;
    if (word < WORD_RANGE - (WORD_RANGE % bound)) return word % bound;
  }
}
