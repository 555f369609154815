/** Who is at this browser. The session is an HttpOnly cookie; no token is kept. */

import { ApiError, get, post, request, showAs, shownPlayer, waitMs } from "./api.js";

/** @typedef {import("club-api").Me} Player */

const RETRY_MS = 5_000;

export const takesGuests = document.head.dataset.admission === "open";

/** Known once `currentPlayer` has answered. */
export let isMember = false;

/** @type {Promise<Player | null> | undefined} */
let known;
/** @type {Promise<Player> | undefined} */
let arriving;
/** @type {((player: Player) => void)[]} */
const listeners = [];

/** Null for a visitor who has not played yet. */
export function currentPlayer() {
  known ??= askServer().then(
    (player) => (show(player), player),
    (error) => {
      known = undefined;
      throw error;
    },
  );
  return known;
}

/**
 * Like `currentPlayer`, for what has no place to show a failure: it asks until the club answers.
 * @returns {Promise<Player | null>}
 */
export async function playerAtLast() {
  for (;;) {
    try {
      return await currentPlayer();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!error.mayPass) return null;
      const wait = Math.max(RETRY_MS, waitMs(error.problem));
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}

/** Loads the page anew if another tab has signed in or out since it was last looked at. */
export async function reloadIfChanged() {
  const player = await askServer();
  if (shownPlayer && !arriving && shownPlayer !== (player?.id ?? "none")) location.reload();
}

/** Makes a guest of a visitor. Call it just before the first thing that needs a player. */
export async function ensurePlayer() {
  const player = await currentPlayer();
  if (player) return player;
  arriving ??= arrive().finally(() => (arriving = undefined));
  return arriving;
}

/**
 * Trades a fresh token for the cookie.
 * @param {{token: string}} signedIn
 */
export async function startSession({ token }) {
  return remember(await request("POST", "/session", { revoke_token: true }, bearer(token)));
}

/** @param {string} token */
export const bearer = (token) => ({ Authorization: `Bearer ${token}` });

/**
 * Calls back when a visitor becomes a player, or the player changes.
 * @param {(player: Player) => void} listener
 */
export function onPlayer(listener) {
  listeners.push(listener);
}

/** @param {Player} player */
export function remember(player) {
  known = Promise.resolve(player);
  show(player);
  for (const listener of listeners) listener(player);
  return player;
}

/** @param {Player | null} player */
function show(player) {
  isMember = player !== null && !player.guest;
  showAs(player?.id);
}

/** @returns {Promise<Player | null>} */
async function askServer() {
  return (await get("/session")).player;
}

async function arrive() {
  // Another tab may have come in meanwhile, and a second guest would replace the first.
  const player = await askServer();
  if (player) return remember(player);
  if (!takesGuests) {
    location.assign(`/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`);
  }
  return startSession(await post("/guests"));
}
