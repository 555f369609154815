/** The score sheet as a Russian player keeps it: who played what, and each score with its marks. */

import { h, icon } from "../../core/dom.js";
import { figure, say } from "../../core/i18n.js";
import { seatLabel } from "../../play/seats.js";
import { burdens } from "./plate.js";

/** @import { Summary, Thousand } from "./types.js" */

/** @type {Record<string, [picture: string, name: string]>} */
const SIGNS = {
  bolt: ["screw", say("bolt", "болт")],
  barrel: ["barrel", say("on the barrel", "на бочке")],
  fall: ["fall", say("off the barrel", "слёт с бочки")],
  dump_truck: ["truck", say("dump truck", "самосвал")],
  win: ["trophy", say("wins", "победа")],
};

/** @type {Record<string, [sign: string, name: string]>} */
const ENDS = {
  made: ["✓", say("made", "сыгран")],
  failed: ["✗", say("failed", "не сыгран")],
  conceded: [say("conc.", "росп."), say("conceded", "роспись")],
};

/**
 * @param {Thousand} game
 * @param {(Summary | undefined)[]} rounds Those that are known, from the first.
 */
export function scoreSheet(game, rounds) {
  const { sheet, scores } = game.state;
  const names = game.seats.map((_, seat) => h("th", { scope: "col" }, seatLabel(game, seat)));
  const rows = sheet.map((row, index) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, index + 1),
      row.map((score, seat) => cell(score, seat, rounds[index])),
    ),
  );
  const standings = scores.map((score, seat) =>
    h(
      "td",
      {},
      h("b", {}, figure(score)),
      h("span", { class: "chips" }, burdens(game.state, seat)),
    ),
  );
  const table = h(
    "table",
    {},
    h(
      "thead",
      {},
      h("tr", { class: "two-lines" }, h("th", { scope: "col" }, say("#", "№")), names),
    ),
    h("tbody", {}, rows),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, "="), standings)),
  );
  const attributes = { tabindex: 0, role: "group", "aria-label": say("Score sheet", "Счёт") };
  return [
    h("div", { class: "sheet", ...attributes }, table),
    legend(rounds.slice(0, sheet.length)),
  ];
}

/**
 * @param {number} score
 * @param {number} seat
 * @param {Summary} [round]
 */
function cell(score, seat, round) {
  return h(
    "td",
    {},
    figure(score),
    round && signsOf(round, seat).map(sign),
    round?.declarer === seat && contractOf(round),
  );
}

/** @type {(round: Summary, seat: number) => string[]} */
function signsOf({ seats }, seat) {
  const { marks, barrel } = seats[seat];
  const isOnBarrel = barrel !== null && !marks.includes("win");
  return Object.keys(SIGNS).filter((mark) =>
    mark === "barrel" ? isOnBarrel : marks.some((made) => made === mark),
  );
}

/** @param {string} mark */
function sign(mark) {
  const [picture, name] = SIGNS[mark];
  return h(
    "span",
    { class: `sign ${mark}`, role: "img", "aria-label": name, title: name },
    icon(picture),
  );
}

/** @param {Summary} round */
const endOf = ({ made, conceded }) => (made ? "made" : conceded ? "conceded" : "failed");

/** @param {Summary} round */
function contractOf(round) {
  const [sign, name] = ENDS[endOf(round)];
  const said = say(`contract ${round.contract}, ${name}`, `заказ ${round.contract}, ${name}`);
  return h(
    "small",
    { class: round.made ? "gain" : "loss", role: "img", "aria-label": said, title: said },
    `${round.contract}${round.golden || round.dark ? "×2" : ""} ${sign}`,
  );
}

/**
 * Explains the marks that the sheet has so far.
 * @param {(Summary | undefined)[]} rounds
 */
function legend(rounds) {
  const known = rounds.filter((round) => round !== undefined);
  const marks = known.flatMap((round) => round.seats.flatMap((_, seat) => signsOf(round, seat)));
  const ends = [...new Set(known.map(endOf))].map((end) => h("span", {}, ENDS[end].join(" ")));
  const signs = [...new Set(marks)].map((mark) => h("span", {}, sign(mark), " ", SIGNS[mark][1]));
  return known.length > 0 && h("p", { class: "legend", "aria-hidden": true }, ends, signs);
}
