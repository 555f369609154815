/** Telling the reader what has happened. */

import { ApiError } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { say } from "./i18n.js";

const TOAST_MS = 5_000;
const MOST_TOASTS = 3;
const MOST_ANNOUNCEMENTS = 20;

/**
 * @param {import("./dom.js").Content} text
 * @param {"good" | "warn" | "bad"} [tone]
 */
export function toast(text, tone = "good") {
  const note = h("p", { class: `toast note ${tone}` }, text);
  addRecent(byId("toasts"), note, MOST_TOASTS);
  setTimeout(() => note.remove(), TOAST_MS);
}

/**
 * For screen readers alone.
 * @param {string} text
 */
export function announce(text) {
  addRecent(byId("announcer"), h("p", {}, text), MOST_ANNOUNCEMENTS);
}

/**
 * The words of a refusal. Any other error is a fault of ours, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}

/**
 * The same, from a page that will try again by itself.
 * @param {unknown} error
 */
export function explainRetry(error) {
  const isFull = error instanceof ApiError && error.problem.rule === "busy";
  const cause = isFull ? say("The club is busy", "Клуб сейчас занят") : explain(error);
  return `${cause}. ${say("Trying again…", "Пробуем снова…")}`;
}

/** @param {unknown} error */
export const toastError = (error) => toast(explain(error), "bad");

/**
 * Fills a part of the page; if that fails, says why there and offers another try.
 * @param {HTMLElement} place
 * @param {() => Promise<import("./dom.js").Content>} draw
 */
export async function load(place, draw) {
  if (!place.firstChild) fill(place, h("p", { class: "empty" }, say("Loading…", "Загрузка…")));
  place.ariaBusy = "true";
  try {
    fill(place, await draw());
  } catch (error) {
    const again = h(
      "button",
      { class: "button small", onclick: () => load(place, draw) },
      say("Try again", "Повторить"),
    );
    fill(place, h("div", { class: "note bad row spread", role: "alert" }, explain(error), again));
  } finally {
    place.ariaBusy = null;
  }
}

/**
 * @param {HTMLElement} list
 * @param {HTMLElement} item
 * @param {number} most
 */
function addRecent(list, item, most) {
  list.append(item);
  if (list.childElementCount > most) list.firstElementChild?.remove();
}
