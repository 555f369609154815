/** Sitting down at a table, and getting up. */

import { post, request } from "../core/api.js";
import { confirmed } from "../core/dialog.js";
import { say } from "../core/i18n.js";
import { takeSeat } from "../core/seating.js";
import { gameId, invite } from "./address.js";
import { peopleOf } from "./seats.js";

/** @param {import("./live-game.js").LiveGame} live */
export async function sitDown(live) {
  live.close(); // It may be a visitor's socket, which would not learn of the seat.
  try {
    await takeSeat(gameId, invite);
  } finally {
    live.open();
  }
}

export const takeSeatBack = () => post(`/games/${gameId}/join`, {});

/** @param {string} playerId */
export const removePlayer = (playerId) => request("DELETE", `/games/${gameId}/players/${playerId}`);

/** @param {import("./live-game.js").LiveGame} live */
export async function decline(live) {
  await post(`/games/${gameId}/decline`);
  live.close();
  location.assign("/");
}

/** @param {string} level */
export const seatBots = (level) => post(`/games/${gameId}/bots`, { level });

/** @param {import("./live-game.js").LiveGame} live */
export async function getUp(live) {
  await post(`/games/${gameId}/leave`);
  live.close();

  location.assign("/");
}

/** @param {import("./types.js").Game} game */
export async function leave(game) {
  const text =
    peopleOf(game).length > 1
      ? say(
          "A bot will play for you, and you can take the seat back until the game ends. If you do not, or the bot makes over a third of your moves, it may cost you Authority.",
          "За вас будет играть бот, и до конца партии место можно вернуть. Если не вернуться или бот сделает больше трети ваших ходов, можно потерять Авторитет.",
        )
      : say("The game will end unfinished.", "Партия останется недоигранной.");
  const question = {
    title: say("Leave the table?", "Выйти из-за стола?"),
    text,
    yes: say("Leave", "Выйти"),
  };
  if (await confirmed(question)) await post(`/games/${gameId}/leave`);
}
