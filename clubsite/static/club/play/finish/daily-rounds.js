/** After the daily Thousand: how the others and the master did with the same cards. */

import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { load } from "../../core/feedback.js";
import { outOf, say, signed } from "../../core/i18n.js";

/** @typedef {import("club-api").DailyRound} Round */

/** @param {number | null} result */
const shown = (result) => (result === null ? "—" : signed(result));

/** @type {Record<string, (round: Round) => string | number | null>} */
const COLUMNS = {
  [say("Deal", "Сдача")]: ({ round }) => round,
  [say("You", "Вы")]: ({ yours }) => signed(yours),
  [say("Master", "Мастер")]: ({ master }) => shown(master),
  [say("Average", "В среднем")]: ({ average }) => shown(average),
  [say("You beat", "Вы выше")]: ({ below, others }) => (others ? outOf(below, others) : "—"),
};

/** @param {import("../types.js").Game} game */
export function dailyRounds({ id, kind, options, you }) {
  if (kind !== "thousand" || options.deal !== "daily" || you === null) return null;
  const place = h("div");
  load(place, async () => {
    /** @type {{results: Round[]}} */
    const { results } = await get(`/daily/games/${id}/rounds`);
    const head = Object.keys(COLUMNS).map((title) => h("th", { class: "number" }, title));
    const rows = results.map((round) =>
      h(
        "tr",
        {},
        Object.values(COLUMNS).map((cell) => h("td", { class: "number" }, cell(round))),
      ),
    );
    return h(
      "table",
      { class: "daily-rounds small" },
      h("thead", {}, h("tr", {}, head)),
      h("tbody", {}, rows),
    );
  });
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, say("With your cards", "С вашими картами")),
    place,
  );
}
