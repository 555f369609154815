import { h } from "./dom.js";
import { clock, secondsUntil } from "./time.js";

/**
 * The time left until a moment, which keeps itself up to date while it is on the page.
 * @param {string} moment
 */
export function countdown(moment) {
  const element = h("time", { datetime: moment }, clock(secondsUntil(moment)));
  const ticking = setInterval(() => {
    if (element.isConnected) element.textContent = clock(secondsUntil(moment));
    else clearInterval(ticking);
  }, 1_000);
  return element;
}
