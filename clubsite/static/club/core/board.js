import { h } from "./dom.js";
import { say } from "./i18n.js";
import { playerLink } from "./people.js";

/**
 * A leaderboard.
 * @template {{place: number, player: import("./people.js").NameTag}} Row
 * @param {Row[]} rows
 * @param {Record<string, (row: Row) => import("./dom.js").Content>} columns By their headings.
 * @param {string} [ownId] The reader's, to be marked.
 */
export function board(rows, columns, ownId) {
  const head = h(
    "tr",
    {},
    h("th", {}, say("#", "№")),
    h("th", {}, say("Player", "Игрок")),
    Object.keys(columns).map((heading) => h("th", { class: "number" }, heading)),
  );
  const body = rows.map((row) =>
    h(
      "tr",
      { class: row.player.id === ownId && "own" },
      h("td", {}, row.place),
      h("td", {}, playerLink(row.player)),
      Object.values(columns).map((cell) => h("td", { class: "number" }, cell(row))),
    ),
  );
  return h("table", { class: "board" }, h("thead", {}, head), h("tbody", {}, body));
}
