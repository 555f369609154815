/** Taking a seat, and going to the table. */

import { ApiError, post } from "../core/api.js";
import { toast } from "../core/feedback.js";
import { say } from "../core/i18n.js";
import { ensurePlayer } from "../core/session.js";

/** @typedef {{options?: Record<string, unknown>} & Record<string, unknown>} Wish For `POST /games`. */

const LEAVING_SECONDS = 3;
const DEAL_ATTEMPTS = 10;

/** @param {string} id */
export function goToGame(id) {
  location.assign(`/g/${id}`);
  // The button stays busy while the page leaves, so that a second click makes no second table.
  return pause(LEAVING_SECONDS);
}

/** @param {Wish} wish */
export async function createTable(wish) {
  await ensurePlayer();
  await goToGame((await whenDealt({ ...wish, entropy: entropy() })).id);
}

/**
 * A new club needs a little time to find its first winnable deals.
 * @param {Wish} wish
 */
async function whenDealt(wish) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await post("/games", wish);
    } catch (error) {
      const isEarly = error instanceof ApiError && error.status === 503 && wish.options?.deal;
      if (!isEarly || attempt === DEAL_ATTEMPTS) throw error;
      toast(say("Looking for a deal that can be won…", "Ищем расклад, который сходится…"), "warn");
      await pause(error.problem.retry_after ?? 1);
    }
  }
}

/** @param {number} seconds */
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1_000));

/** @param {string} id */
export async function joinTable(id) {
  await ensurePlayer();
  await post(`/games/${id}/join`, { entropy: entropy() });
  await goToGame(id);
}

/** This browser's share in the shuffle. */
export function entropy() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
