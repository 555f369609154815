/** What this browser keeps about its latest games, across reloads and closed tabs. */

const KEY = "cardclub.games";
const GAMES_KEPT = 100;

/**
 * @typedef {object} Memory
 * @property {import("../play/outbox.js").Letter | null} [unanswered]
 * @property {string} [seedHash] As it was published before the end.
 * @property {string} [entropy] What this browser added to the shuffle.
 * @property {boolean} [coached] Whether a hint comes unasked at every turn.
 * @property {boolean} [reviewed] Whether its review was asked for.
 * @property {string} [removed] The id of this browser's player whom the host has removed.
 * @property {object} [setup] The deal that this browser chose.
 */

/** @returns {Record<string, Memory>} */
function everything() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {string} gameId */
export const recall = (gameId) => everything()[gameId] ?? {};

/**
 * @param {string} gameId
 * @param {Memory} facts
 */
export function remember(gameId, facts) {
  const { [gameId]: known, ...others } = everything();
  const latest = [...Object.entries(others), [gameId, { ...known, ...facts }]].slice(-GAMES_KEPT);
  try {
    localStorage.setItem(KEY, JSON.stringify(Object.fromEntries(latest)));
  } catch {
    // Storage is full or forbidden. The game goes on without it.
  }
}
