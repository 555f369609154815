/** The strokes that every card is drawn with. */

import { svg } from "../core/dom.js";

/** Each is 20 high, around the origin. @type {Record<string, string>} */
const SUIT_OUTLINES = {
  S: "M0-10C2.5-6 9-2.5 9 2.3c0 4.6-5.8 5.9-8.1 2C1 7 1.8 8.8 3.6 10h-7.2C-1.8 8.8-1 7-.9 4.3-3.2 8.2-9 6.9-9 2.3-9-2.5-2.5-6 0-10Z",
  C: "M-2.7-1.8a4.6 4.6 0 1 1 5.4 0A4.5 4.5 0 1 1 .9 3.8C1 6.8 1.8 8.8 3.6 10h-7.2C-1.8 8.8-1 6.8-.9 3.8A4.5 4.5 0 1 1-2.7-1.8Z",
  D: "M0-10.5Q3.4-4.7 8.2 0 3.4 4.7 0 10.5-3.4 4.7-8.2 0-3.4-4.7 0-10.5Z",
  H: "M0 10C-2.5 5.2-9.5 1-9.5-4.3-9.5-10.3-1.7-11.3 0-5.2 1.7-11.3 9.5-10.3 9.5-4.3 9.5 1 2.5 5.2 0 10Z",
};

/**
 * A suit's sign, centred on a point. A negative size turns it upside down.
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function pip(suit, x, y, size) {
  const transform = `translate(${x} ${y}) scale(${size / 20})`;
  return svg("path", { class: "pip", d: SUIT_OUTLINES[suit], transform });
}

/**
 * A drawing and its twin, turned about the middle of the card.
 * @param {...SVGElement} parts
 */
export function bothWaysUp(...parts) {
  const twins = parts.map((part) => part.cloneNode(true));
  return [...parts, svg("g", { transform: "rotate(180 50 70)" }, ...twins)];
}
