/** My finished games. */

import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { pagedList } from "../core/paged.js";
import { ago } from "../core/time.js";
import { kinds } from "../games/registry.js";
import { gameRow } from "../lobby/game-row.js";

/** @type {Record<string, string>} */
const ENDINGS = {
  resigned: say("not cleared", "не сошёлся"),
  abandoned: say("abandoned", "не доиграна"),
  expired: say("never started", "не началась"),
};

export async function finishedGames() {
  const none = say("Your finished games will be here.", "Здесь появятся ваши доигранные партии.");
  return h(
    "div",
    { class: "panel" },
    pagedList(await get("/me/games"), (game) => finishedRow(game, Number(game.you)), none),
  );
}

/**
 * @param {import("../lobby/game-row.js").ListedGame} game
 * @param {number} you The seat whose outcome it shows.
 */
export function finishedRow(game, you) {
  const { result } = game;
  const won = result?.credited.includes(you);
  const isUndecided = result?.reason === "ranked" && !result.winners.length;
  const outcome = won
    ? say("won", "победа")
    : isUndecided
      ? say("no winner", "без победителя")
      : (ENDINGS[String(result?.reason)] ?? say("lost", "поражение"));
  const tally = result && kinds[game.kind].tally(result, you);
  return gameRow(game, {
    standing: game.voided
      ? h("span", { class: "badge warn" }, say("voided", "аннулирована"))
      : h("span", { class: won ? "badge good" : "badge" }, outcome),
    more: h(
      "p",
      { class: "row small muted" },
      tally && h("strong", {}, tally),
      h("span", {}, game.finished_at && ago(game.finished_at)),
    ),
    action: h("a", { class: "button small", href: `/g/${game.id}` }, say("Open", "Открыть")),
  });
}
