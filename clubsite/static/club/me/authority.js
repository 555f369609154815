/** A player's Authority: the figure, its plot and its ledger. */

import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { capitalised, figure, say, signed } from "../core/i18n.js";
import { pagedList } from "../core/paged.js";
import { linePlot } from "../core/plot.js";
import { dateAndTime, shortDate } from "../core/time.js";

/** @typedef {import("club-api").AuthorityEntry} Entry */

const MOST_SHOWN_UNFOLDED = 5;
const HOW_TO_EARN = say(
  "Authority measures conduct, not skill. It grows with games played to the end with other people, and with afterwords.",
  "Авторитет дают за поведение, а не за силу игры. Он растёт за доигранные партии с людьми и за послесловия.",
);

/** @param {import("../core/session.js").Player} player */
export async function authorityPanel({ id, authority, rank }) {
  /** @type {{results: Entry[], next: string | null}} */
  const ledger = await get(`/players/${id}/authority`);
  const toGo = (rank.next_at ?? authority) - authority;
  const nextRank =
    rank.next_at !== null &&
    h(
      "p",
      { class: "small muted" },
      say(`${toGo} more to the next rank`, `До следующего звания: ${toGo}`),
    );
  const standing = h(
    "span",
    { class: authority < 0 ? "authority-figure lost" : "authority-figure" },
    figure(authority),
  );
  const history = h(
    "details",
    { open: ledger.results.length <= MOST_SHOWN_UNFOLDED },
    h("summary", {}, say("History", "История")),
    pagedList(ledger, entryItem),
  );
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, say("Authority", "Авторитет")),
    h("div", { class: "row" }, standing, h("div", {}, h("strong", {}, rank.title), nextRank)),
    ledger.results.length > 0
      ? [plot(authority, ledger.results), history]
      : h("p", { class: "muted" }, HOW_TO_EARN),
  );
}

/**
 * The latest entries, worked back from the present sum.
 * @param {number} authority
 * @param {Entry[]} newestFirst
 */
function plot(authority, newestFirst) {
  const sums = [authority];
  for (const { points } of newestFirst) sums.unshift(sums[0] - points);
  const entries = newestFirst.toReversed();
  return linePlot({
    label: say(
      `Authority went from ${sums[0]} to ${authority}`,
      `Авторитет изменился с ${sums[0]} до ${authority}`,
    ),
    series: [
      { name: say("Authority", "Авторитет"), points: sums.map((sum, index) => [index, sum]) },
    ],
    xLabel: (index) => shortDate(entries[Math.max(0, index - 1)].at),
  });
}

/** @param {Entry} entry */
function entryItem({ points, text, at }) {
  return h(
    "li",
    {},
    h("span", { class: points < 0 ? "points lost" : "points" }, signed(points)),
    h("span", { class: "grow" }, capitalised(text)),
    h("time", { class: "when", datetime: at, title: dateAndTime(at) }, shortDate(at)),
  );
}
