import { post } from "../core/api.js";
import { goToGame } from "../core/seating.js";
import { ensurePlayer } from "../core/session.js";

/** Starts the school's game, or goes back to it. */
export async function playGuidedGame() {
  await ensurePlayer();
  await goToGame((await post("/school/games")).id);
}
