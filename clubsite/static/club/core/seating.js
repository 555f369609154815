/** Taking a seat, and going to the table. */

import { ApiError, post, shownPlayer } from "./api.js";
import { toast } from "./feedback.js";
import { randomHex } from "./hex.js";
import { say } from "./i18n.js";
import { recall, remember } from "./memory.js";
import { ensurePlayer } from "./session.js";

/** @typedef {{options?: Record<string, unknown>, setup?: object} & Record<string, unknown>} Wish For `POST /games`. */

const LEAVING_SECONDS = 3;
const DEAL_ATTEMPTS = 10;

/** @param {string} id */
export const goToGame = (id) => goTo(`/g/${id}`);

/** @param {string} page */
export function goTo(page) {
  location.assign(page);
  // The button stays busy while the page leaves, so that a second click makes no second table.
  return pause(LEAVING_SECONDS);
}

/** @param {Wish} wish */
export async function createTable(wish) {
  const entropy = randomHex();
  await ensurePlayer();
  const { id } = await whenDealt({ ...wish, entropy });
  remember(id, { entropy, setup: wish.setup });
  await goToGame(id);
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
      const isEarly = error instanceof ApiError && error.status === 503 && !error.isBusy;
      if (!isEarly || !wish.options?.deal || attempt === DEAL_ATTEMPTS) throw error;
      toast(say("Looking for a deal that can be won…", "Ищем расклад, который сходится…"), "warn");
      await pause(error.problem.retry_after ?? 1);
    }
  }
}

/** @param {number} seconds */
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1_000));

/**
 * @param {string} id
 * @param {string} [invite]
 */
export async function takeSeat(id, invite) {
  const entropy = randomHex();
  await ensurePlayer();
  await post(`/games/${id}/join`, { invite, entropy }).catch((error) => {
    if (error.problem?.rule === "removed_by_host") remember(id, { removed: shownPlayer });
    throw error;
  });
  // If another tab has taken the seat, the club keeps the entropy that came first.
  if (!recall(id).entropy) remember(id, { entropy });
}
