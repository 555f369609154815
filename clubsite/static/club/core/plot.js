/** A line plot that stretches to any width while its text keeps its size. */

import { h, svg } from "./dom.js";
import { figure } from "./i18n.js";
import { nameElement } from "./people.js";

/** @typedef {{name: string, points: [x: number, y: number][]}} Series */

const GRID_LINES = 4;

/**
 * @param {object} plot
 * @param {string} plot.label What it shows, for those who cannot see it.
 * @param {Series[]} plot.series Up to four.
 * @param {number[]} [plot.marks] Heights at which to draw a dashed line.
 * @param {(x: number) => string} [plot.xLabel]
 */
export function linePlot({ label, series, marks = [], xLabel = String }) {
  const points = series.flatMap((line) => line.points);
  const xs = points.length ? points.map(([x]) => x) : [0];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const grid = gridOver([0, ...marks, ...points.map(([, y]) => y)]);
  const across = percentOf(left, right);
  const down = percentOf(Math.max(...grid), Math.min(...grid));

  /** @type {(y: number, kind?: string) => SVGElement} */
  const rule = (y, kind) =>
    svg("line", { class: kind, x2: "100%", y1: `${down(y)}%`, y2: `${down(y)}%` });
  const picture = svg(
    "svg",
    { role: "img", "aria-label": label },
    grid.map((y) => [
      rule(y),
      svg("text", { x: -8, y: `${down(y)}%`, dy: 4, "text-anchor": "end" }, figure(y)),
    ]),
    marks.map((y) => rule(y, "mark")),
    svg("text", { y: "100%", dy: 18 }, xLabel(left)),
    svg("text", { x: "100%", y: "100%", dy: 18, "text-anchor": "end" }, xLabel(right)),
    series.map((line, index) =>
      trace(
        line.points.map(([x, y]) => [across(x), down(y)]),
        index,
      ),
    ),
  );
  const legend = series.map(({ name }, index) =>
    h("span", { class: `series-${index + 1}` }, nameElement(name)),
  );
  return h(
    "figure",
    { class: "plot" },
    h("div", {}, picture),
    series.length > 1 && h("figcaption", { class: "row" }, legend),
  );
}

/**
 * @param {number[][]} percents
 * @param {number} index
 */
function trace(percents, index) {
  const line = svg("polyline", { points: percents.join(" ") });
  return svg(
    "g",
    { class: `series-${index + 1}` },
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, line),
    percents.slice(-1).map(([x, y]) => svg("circle", { cx: `${x}%`, cy: `${y}%`, r: 4 })),
  );
}

/** @type {(from: number, to: number) => (value: number) => number} */
const percentOf = (from, to) => (value) => (100 * (value - from)) / (to - from || 1);

/**
 * Round numbers, evenly spaced, that enclose the values.
 * @param {number[]} values
 */
function gridOver(values) {
  const [low, high] = [Math.min(...values), Math.max(1, ...values)];
  const rough = Math.max(1, (high - low) / GRID_LINES);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power * 1.5 >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, i) => (first + i) * step);
}
