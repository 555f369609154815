/** Clocks that run down to a deadline. */

import { h } from "../core/dom.js";
import { clock, secondsUntil } from "../core/time.js";

export const URGENT_SECONDS = 10;

/** @param {string | null} deadline */
export function countdown(deadline) {
  return deadline && tick(h("span", { class: "countdown", role: "timer", "data-until": deadline }));
}

/** @param {Element} element */
function tick(element) {
  const seconds = secondsUntil(element.getAttribute("data-until") ?? "");
  if (element.textContent !== clock(seconds)) element.textContent = clock(seconds);
  element.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  return element;
}

setInterval(() => document.querySelectorAll(".countdown").forEach(tick), 250);
