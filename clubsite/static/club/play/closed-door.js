/** What stands in place of a game that cannot be shown. */

import { ApiError, waitMs } from "../core/api.js";
import { byId, fill, h } from "../core/dom.js";
import { explainRetry } from "../core/feedback.js";
import { say } from "../core/i18n.js";
import { currentPlayer } from "../core/session.js";

const RETRY_MS = 3_000;

/** @param {Node | string} reason */
export function closedDoor(
  reason,
  title = say("This game cannot be shown", "Эту партию не открыть"),
) {
  return h(
    "div",
    { class: "page narrow dead-end" },
    h("h1", {}, title),
    h("div", { role: "alert" }, reason),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button primary", href: "/" }, say("To the lobby", "В зал")),
      h("a", { class: "button", href: "/#new-table" }, say("New table", "Новый стол")),
    ),
  );
}

/**
 * Opens the page, trying again for as long as the club is merely busy or out of reach.
 * @param {(root: HTMLElement) => Promise<void>} open
 */
export async function knock(open) {
  const root = byId("play");
  if (!root.firstChild) fill(root, h("p", { class: "empty" }, say("Loading…", "Загрузка…")));
  try {
    await currentPlayer(); // So that every request and socket says whom the page shows.
    await open(root);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!error.mayPass) return fill(root, closedDoor(`${error.message}.`));
    fill(root, closedDoor(explainRetry(error), say("One moment", "Минутку")));
    setTimeout(() => knock(open), Math.max(RETRY_MS, waitMs(error.problem)));
  }
}
