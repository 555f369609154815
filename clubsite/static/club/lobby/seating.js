/** Taking a seat, and going to the table. */

import { post } from "../core/api.js";
import { ensurePlayer } from "../core/session.js";

/** @param {string} id */
export function goToGame(id) {
  location.assign(`/g/${id}`);
  // The button stays busy while the page leaves, so that a second click makes no second table.
  return new Promise((resolve) => setTimeout(resolve, 3_000));
}

/** @param {object} wish The body of `POST /games`. */
export async function createTable(wish) {
  await ensurePlayer();
  await goToGame((await post("/games", { ...wish, entropy: entropy() })).id);
}

/** @param {string} id */
export async function joinTable(id) {
  await ensurePlayer();
  await post(`/games/${id}/join`, { entropy: entropy() });
  await goToGame(id);
}

/** This browser's share in the shuffle. */
function entropy() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
