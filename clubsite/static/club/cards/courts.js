/** The court, in old Russian dress: a tsar, a lady in a kokoshnik and a guardsman. */

import { svg } from "../core/dom.js";

/** @typedef {[paint: string, outline: string][]} Figure From x −29 to 29, and y 0 down to 56. */

const FACE = "M-8 17H8v9q0 9-8 10-8-1-8-10Z";
const NECK = "M-4 32v7q4 4 8 0v-7Z";
const SHOULDERS = "M-25 56q0-14 12-16l9-3q4 4 8 0l9 3q12 2 12 16Z";
/** @type {Figure} */
const FEATURES = [
  ["dots", "M-3.6 24.5h0m7.2 0h0"],
  ["line", "M-5.8 22q2-1.3 4-.3m3.6 0q2-1 4 .3M.3 25l.9 3.3H-.6"],
];

/** @type {Record<string, Figure>} */
const FIGURES = {
  K: [
    ["robe", "M-27 56q0-17 14-20h26q14 3 14 20Z"],
    ["white", "M-22 42q3-5 10-7h24q7 2 10 7-8 10-22 10t-22-10Z"],
    ["dots", "M-16 42h0m5 4h0m22 0h0m5-4h0"],
    ["gold", "M-5 51.5V56H5v-4.5q-5 1-10 0Z"],
    ["silver", "M-10 17q-4 9-3 16 3 3 7 1H6q4 2 7-1 1-7-3-16Z"],
    ["skin", FACE],
    ["silver", "M-8.5 26q2 5 8.5 4 6.5 1 8.5-4Q12 39 0 47q-12-8-8.5-21Z"],
    ["white", "M0 29.5q-5-1-8 4.5 5 1 8-2.5 3 3.5 8 2.5-3-5.5-8-4.5Z"],
    ["line", "M0 36v6m-4-5 1 3m7-3-1 3"],
    ...FEATURES,
    ["robe", "M-10 14Q-10 6 0 6t10 8Z"],
    ["gold", "M-11 16-14.5 5-6.5 11 0 2.5 6.5 11l8-6L11 16Z"],
    ["gold", "M-11.5 15h23v4h-23Z"],
    ["jewels", "M-6 17h0m6 0h0m6 0h0M0 10.5h0"],
    ["gold", "M21 56V25h2.4v31ZM22.2 15l3.8 5.5-3.8 5.5-3.8-5.5Z"],
  ],
  Q: [
    ["white", "M-13 22q-2 14-9 24h44q-7-10-9-24Z"],
    ["robe", SHOULDERS],
    ["gold", "M-14 40.3q4 10 14 10t14-10L9 38.6H-9Z"],
    ["skin", "M-4 32v5l-5 1.7Q-6 46 0 46t9-7.3L4 37v-5Z"],
    ["gold", "M-2.5 50.2V56h5v-5.8Z"],
    ["jewels", "M-4.5 39.5h0m2.7 2h0m3.6 0h0m2.7-2h0"],
    ["gold", "M-11 29Q-24 14-10 6.5-3 4 0 1q3 3 10 5.5Q24 14 11 29Z"],
    ["robe", "M-9 26Q-19 15-8 9.5-3 7.5 0 5.5q3 2 8 4Q19 15 9 26Z"],
    ["pearls", "M-11 19h0m1.5-4.5h0m4.3-2.7h0M0 9.8h0m5.2 2h0m4.3 2.7h0M11 19h0"],
    ["skin", "M-8 17H8v8q0 8-8 10.5Q-8 33-8 25Z"],
    ["hair", "M-8.5 26Q-11 14 0 14t8.5 12Q7 19 0 17.5-7 19-8.5 26Z"],
    ...FEATURES,
    ["lips", "M-2.3 31q2.3-1 4.6 0-2.3 2.5-4.6 0Z"],
    ["jewels", "M-9.5 30.5h0m0 3h0m19-3h0m0 3h0"],
  ],
  J: [
    ["hair", "M21.2 56V11h1.8v45Z"],
    ["silver", "M22 2.5q-3 6 0 9.5 3-3.5 0-9.5ZM21.2 15l-2.7-3q-5 7 0 14l2.7-4Z"],
    ["robe", SHOULDERS],
    ["hair", "M-9.5 17q-3.5 8-2 14 3 2 6 0h11q3 2 6 0 1.5-6-2-14Z"],
    ["skin", NECK],
    ["gold", "M-6 34.5-11 39l7 5 4-4 4 4 7-5-5-4.5Q3 39 0 39t-6-4.5Z"],
    ["braid", "M-8 47.5H8M-8 52.5H8"],
    ["skin", FACE],
    ...FEATURES,
    ["line", "M-2.5 31.3q2.5 1.5 5 0"],
    ["robe", "M-10 15Q-10 5 1 5q9 0 9 10Z"],
    ["gold", "M-11.5 14.5Q0 11 11.5 14.5v5Q0 16-11.5 19.5Z"],
    ["white", "M4 14Q1 5 11 2.5 12 11 4 14Z"],
    ["jewels", "M4 15.3h0"],
  ],
};

/** @param {string} rank */
export const isCourt = (rank) => rank in FIGURES;

/**
 * @param {string} rank
 * @param {string} transform
 */
export function figure(rank, transform) {
  const strokes = FIGURES[rank].map(([paint, d]) => svg("path", { class: paint, d }));
  return svg("g", { class: "figure", transform }, ...strokes);
}
