/** How each type of block in a page of rules is drawn. */

import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { laidOut } from "./laid-out.js";

const DISPUTED = say("Players disagree on this:", "Об этом игроки спорят:");

/** @type {Record<string, (block: any) => HTMLElement>} */
const DRAWINGS = {
  text: ({ text }) => h("p", {}, text),
  warning: ({ text }) => h("p", { class: "note warn" }, h("strong", {}, text)),
  disputed: ({ text }) =>
    h(
      "p",
      { class: "disputed" },
      h("span", { role: "img", "aria-label": DISPUTED, title: DISPUTED }, "†"),
      text,
    ),
  list: ({ items }) => h("ul", {}, each("li", items)),
  cards: ({ cards, caption }) => laidOut(cards, caption),
  faq: ({ question, answer }) =>
    h("details", { class: "note" }, h("summary", {}, question), h("p", {}, answer)),
  table: (/** @type {{head: string[], rows: string[][]}} */ { head, rows }) =>
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, each("th", head))),
      h(
        "tbody",
        {},
        rows.map((row) => h("tr", {}, each("td", row))),
      ),
    ),
};

/** @param {{type: string}} block */
export const drawBlock = (block) => DRAWINGS[block.type](block);

/**
 * @param {"li" | "th" | "td"} tag
 * @param {string[]} texts
 */
function each(tag, texts) {
  return texts.map((text) => h(tag, {}, text));
}
