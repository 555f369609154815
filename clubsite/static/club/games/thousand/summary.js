/** A round's summary: what each seat took, and how its score came to change. */

import { h } from "../../core/dom.js";
import { figure, say, signed } from "../../core/i18n.js";
import { nameElement } from "../../core/people.js";
import { seatLabel, seatName } from "../../play/seats.js";
import { account } from "./account.js";
import { labels } from "./narration.js";

/** @import { Line, Summary, Thousand } from "./types.js" */

/**
 * @param {Thousand} game
 * @param {Summary} summary
 */
export function roundSummary(game, summary) {
  const { declarer, dealer, contract, made, conceded, seats } = summary;
  const before = game.state.scores_before ?? [];
  const played = made
    ? say(`makes ${contract}`, `выполняет заказ ${contract}`)
    : say(`fails to make ${contract}`, `не добирает до ${contract}`);
  const outcome = conceded ? say(`concedes ${contract}`, `расписывает ${contract}`) : played;
  const heads = say(["Player", "Took", "Gets", "Score"], ["Игрок", "Взято", "Итог", "Счёт"]);
  const rows = seats.map(
    (line, seat) =>
      (seat !== dealer || line.marks.length > 0) &&
      summaryRow(seatName(game, seat), line, conceded, account(summary, seat, before[seat])),
  );
  return h(
    "div",
    { class: "summary" },
    h("p", {}, h("b", {}, seatLabel(game, declarer)), ` ${outcome}`),
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          heads.map((head) => h("th", { scope: "col" }, head)),
        ),
      ),
      h("tbody", {}, rows),
    ),
    outOfPlay(game, summary),
  );
}

/**
 * @param {string} name
 * @param {Line} line
 * @param {boolean} conceded
 * @param {ReturnType<account>} account
 */
function summaryRow(name, { cards, marriages, score }, conceded, { change, reasons }) {
  return h(
    "tr",
    {},
    h(
      "th",
      { scope: "row" },
      nameElement(name),
      reasons.length > 0 && h("small", {}, reasons.join(", ")),
    ),
    h("td", {}, conceded ? "—" : [cards, marriages > 0 && `+${marriages}`]),
    h("td", { class: change < 0 ? "loss" : "gain" }, signed(change)),
    h("td", {}, h("b", {}, figure(score))),
  );
}

/**
 * For two, the four cards that were out of play.
 * @param {Thousand} game
 * @param {Summary} summary
 */
function outOfPlay(game, { discard, untaken = [], last_trick_to = null }) {
  if (last_trick_to === null) return null;
  const words = say(" gets with the last trick:", " берёт с последней взяткой:");
  return h(
    "p",
    { class: "small" },
    seatLabel(game, last_trick_to),
    words,
    labels([...discard, ...untaken]),
  );
}
