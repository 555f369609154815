/** Clocks that run down to a deadline. */

import { h } from "../core/dom.js";
import { clock, now } from "../core/time.js";

export const URGENT_SECONDS = 10;

/** @type {number | null} */
let skew = null;

/**
 * A socket's `hello` has the time to the millisecond, which a clock of 30 seconds needs.
 * @param {string} moment
 */
export function setClocks(moment) {
  skew = Date.parse(moment) - Date.now();
}

/** @param {string} deadline */
export function secondsLeft(deadline) {
  const present = skew === null ? now() : Date.now() + skew;
  return Math.max(0, (Date.parse(deadline) - present) / 1000);
}

/** @param {string | null} deadline */
export function countdown(deadline) {
  return deadline && tick(h("span", { class: "countdown", role: "timer", "data-until": deadline }));
}

/** @param {Element} element */
function tick(element) {
  const seconds = secondsLeft(element.getAttribute("data-until") ?? "");
  if (element.textContent !== clock(seconds)) element.textContent = clock(seconds);
  element.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  return element;
}

setInterval(() => document.querySelectorAll(".countdown").forEach(tick), 250);
