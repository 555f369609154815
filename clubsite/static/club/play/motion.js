/** Cards are redrawn in their new places, and then glide there from where they were. */

import { wantsMotion } from "../core/preferences.js";

const GLIDE = { duration: 220, easing: "cubic-bezier(.2, .7, .3, 1)" };

const isStill = () => !wantsMotion() || document.hidden;

/**
 * The transform that lays an element over a box.
 * @param {Element} element
 * @param {DOMRect} box
 */
function shiftTo(element, box) {
  const own = element.getBoundingClientRect();
  const x = box.x + box.width / 2 - own.x - own.width / 2;
  const y = box.y + box.height / 2 - own.y - own.height / 2;
  return `translate(${x}px, ${y}px)`;
}

/**
 * @param {Element} element
 * @param {DOMRect} from
 * @param {{delay?: number, above?: boolean}} [manner] `above` flies it over the other cards.
 */
export function glide(element, from, { delay = 0, above = false } = {}) {
  if (isStill()) return;
  const layer = above ? { zIndex: 5 } : {};
  const path = [
    { transform: shiftTo(element, from), ...layer },
    { transform: "none", ...layer },
  ];
  element.animate(path, { ...GLIDE, delay, fill: "backwards" });
}

/**
 * Sends an element off to a box, fading, and then removes it.
 * @param {Element} element
 * @param {DOMRect} to
 */
export function sweep(element, to) {
  if (isStill()) return element.remove();
  const gone = { transform: `${shiftTo(element, to)} scale(.4)`, opacity: 0 };
  element.animate([gone], { ...GLIDE, duration: 380 }).onfinish = () => element.remove();
}

/**
 * @param {Element} element
 * @param {number} delay
 */
export function appear(element, delay) {
  if (isStill()) return;
  const start = { opacity: 0, transform: "translateY(-30%)", offset: 0 };
  element.animate([start], { ...GLIDE, delay, fill: "backwards" });
}
