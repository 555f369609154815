/** Clocks that run down to a deadline. */

import { h } from "./dom.js";
import { clock, secondsUntil } from "./time.js";

export const URGENT_SECONDS = 10;

/**
 * A brief one fits a seat's plate.
 * @param {string | null} deadline
 */
export function countdown(deadline, { brief = false } = {}) {
  const classes = brief ? "countdown brief" : "countdown";
  return deadline && tick(h("time", { class: classes, role: "timer", datetime: deadline }));
}

/** @param {Element} element */
function tick(element) {
  const seconds = secondsUntil(element.getAttribute("datetime") ?? "");
  const text = clock(seconds, element.classList.contains("brief"));
  if (element.textContent !== text) element.textContent = text;
  element.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  return element;
}

setInterval(() => document.querySelectorAll(".countdown").forEach(tick), 250);
