/** Clocks that run down to a deadline. */

import { h } from "./dom.js";
import { clock, secondsUntil } from "./time.js";

export const URGENT_SECONDS = 10;

/** @param {string | null} deadline */
export function countdown(deadline) {
  return deadline && tick(h("time", { class: "countdown", role: "timer", datetime: deadline }));
}

/** @param {Element} element */
function tick(element) {
  const seconds = secondsUntil(element.getAttribute("datetime") ?? "");
  if (element.textContent !== clock(seconds)) element.textContent = clock(seconds);
  element.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  return element;
}

setInterval(() => document.querySelectorAll(".countdown").forEach(tick), 250);
