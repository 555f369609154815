/** A finished game has no socket, so its card asks for news: often at first, then seldom. */

import { ApiError } from "../../core/api.js";

const FIRST_PAUSE_MS = 2_000;
const LONGEST_PAUSE_MS = 30_000;

/** @param {() => Promise<void>} refresh */
export function keepFresh(refresh, pause = FIRST_PAUSE_MS) {
  setTimeout(async () => {
    try {
      if (!document.hidden) await refresh();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error; // Else what is shown stands until next time.
    }
    keepFresh(refresh, Math.min(pause * 1.1, LONGEST_PAUSE_MS));
  }, pause);
}
