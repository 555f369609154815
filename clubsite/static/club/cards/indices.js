/** The ranks in the cards' corners, as pen strokes, so that they look the same with any fonts. */

import { svg } from "../core/dom.js";

const K = "M-3.7-6V6M4-6-3.7 2M-.8-1 4.3 6";

/** Each is 12 high, around the origin. В, Д, К and Т are Cyrillic. @type {Record<string, string>} */
const STROKES = {
  2: "M-3.6-3C-3.4-7.3 3.8-7.2 3.7-2.8 3.7 0-3.7 2-3.7 6H4",
  3: "M-3.5-3.8C-2.5-7.2 3.5-6.8 3.4-3.2 3.4-1.2 1.5-.4-.7-.4 2-.4 3.8.6 3.8 2.8 3.8 7-3 7.2-3.8 3.5",
  4: "M2 6V-6L-4.3 2.8H4.3",
  5: "M3.3-6H-2.7L-3.3-.4C0-3 3.8-1.4 3.8 2.2 3.8 7-2.8 7.2-3.7 3.7",
  6: "M3.2-4.5C1-7.4-3.8-6.8-3.8 1V2.3a3.8 3.8 0 0 0 7.6 0 3.8 3.8 0 0 0-7.6 0",
  7: "M-3.8-6H3.8Q-.5-.5-1.2 6",
  8: "M0-.6a3.2 2.8 0 0 1 0-5.6 3.2 2.8 0 0 1 0 5.6 3.8 3.4 0 0 0 0 6.8 3.8 3.4 0 0 0 0-6.8Z",
  9: "M-3.2 4.5C-1 7.4 3.8 6.8 3.8-1V-2.3a3.8 3.8 0 0 0-7.6 0 3.8 3.8 0 0 0 7.6 0",
  10: "M-7-4.3-4.7-6V6M3.2-6.1c4.6 0 4.6 12.2 0 12.2s-4.6-12.2 0-12.2Z",
  J: "M2.8-6V2.6C2.8 7.2-3.4 7.2-3.4 2.8",
  Q: "M0-6.1c6.2 0 6.2 12.2 0 12.2s-6.2-12.2 0-12.2ZM1 2.5 5 7",
  K,
  A: "M-4.6 6 0-6 4.6 6M-3 2.6h6",
  В: "M-3.7-.4H.4c4 0 4-5.6 0-5.6H-3.7V6H.8c4.4 0 4.4-6.4 0-6.4",
  Д: "M-5.2 7.3V4.6H5.2V7.3M3.3 4.6V-6H-2Q-2 2-4 4.6",
  К: K,
  Т: "M-4.5-6h9M0-6V6",
};

/**
 * @param {string} index
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
export function lettering(index, x, y, scale) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return svg("path", { class: "index", "data-index": index, d: STROKES[index], transform });
}
