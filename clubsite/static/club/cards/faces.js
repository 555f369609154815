/** A card's two faces, full and small, and its back. The style sheet shows the one that fits. */

import { svg } from "../core/dom.js";
import { figure, isCourt } from "./courts.js";
import { lettering } from "./indices.js";
import { bothWaysUp, pip } from "./shapes.js";

/** @typedef {[x: number, y: number]} Spot */

/** @type {(...heights: number[]) => Spot[]} */
const pairs = (...heights) =>
  heights.flatMap((y) => [
    [34, y],
    [66, y],
  ]);
/** @type {(...heights: number[]) => Spot[]} */
const middle = (...heights) => heights.map((y) => [50, y]);

/** @type {Record<string, Spot[]>} */
const SPOTS = {
  2: middle(36, 104),
  3: middle(36, 70, 104),
  4: pairs(36, 104),
  5: [...pairs(36, 104), ...middle(70)],
  6: pairs(36, 70, 104),
  7: [...pairs(36, 70, 104), ...middle(53)],
  8: [...pairs(36, 70, 104), ...middle(53, 87)],
  9: [...pairs(34, 58, 82, 106), ...middle(70)],
  T: [...pairs(34, 58, 82, 106), ...middle(46, 94)],
};

/**
 * @param {string} code
 * @param {string} index The rank, as it is printed.
 * @param {boolean} stacked
 */
export function face([rank, suit], index, stacked) {
  const corner = [
    svg("g", { class: "corner" }, lettering(index, 12.5, 14.5, 1.05), pip(suit, 12.5, 33, 14)),
  ];
  if (stacked) corner.push(pip(suit, 88, 14.5, 16));
  const full = [...centre(rank, suit), ...bothWaysUp(...corner)];
  return sheet(
    svg("g", { class: "full-face" }, ...full),
    svg("g", { class: "small-face" }, ...smallFace(rank, suit, index)),
  );
}

export function back() {
  const lattice = [];
  for (let row = 0; row < 9; row++) {
    for (let x = row % 2 ? 29 : 22; x < 80; x += 14)
      lattice.push(`M${x} ${16 + row * 12}l5 6-5 6-5-6Z`);
  }
  const petals = [0, 90, 180, 270].map((turn) =>
    svg("path", {
      class: "gilt",
      d: "M50 68 44.5 61 50 53 55.5 61Z",
      transform: `rotate(${turn} 50 70)`,
    }),
  );
  return sheet(
    svg("rect", { class: "ground", x: 5, y: 5, width: 90, height: 130, rx: 5 }),
    svg("rect", { class: "border", x: 10, y: 10, width: 80, height: 120, rx: 3 }),
    svg("path", { class: "lattice", d: lattice.join("") }),
    svg("circle", { class: "ground border", cx: 50, cy: 70, r: 22 }),
    ...petals,
  );
}

/** @param {...SVGElement} parts */
function sheet(...parts) {
  return svg("svg", { viewBox: "0 0 100 140", "aria-hidden": true }, ...parts);
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function centre(rank, suit) {
  if (rank === "A") {
    const rings = [29, 32].map((r) => svg("circle", { class: "ring", cx: 50, cy: 70, r }));
    return [...rings, pip(suit, 50, 70, 38)];
  }
  if (!isCourt(rank)) return SPOTS[rank].map(([x, y]) => pip(suit, x, y, y > 70 ? -18 : 18));
  return [
    svg("rect", { class: "backdrop", x: 22, y: 13, width: 56, height: 114, rx: 4 }),
    ...bothWaysUp(figure(rank, "translate(50 15.1) scale(.98)")),
    svg("rect", { class: "belt", x: 22, y: 68, width: 56, height: 4 }),
    svg("circle", { class: "medal", cx: 50, cy: 70, r: 7.5 }),
    pip(suit, 50, 70, 9.5),
  ];
}

/**
 * @param {string} rank
 * @param {string} suit
 * @param {string} index
 */
function smallFace(rank, suit, index) {
  const picture = isCourt(rank)
    ? figure(rank, "translate(50 52) scale(1.5)")
    : pip(suit, 50, 95, 60);
  return [picture, lettering(index, 28, 27, 2.5), pip(suit, 75, 26, 34)];
}
