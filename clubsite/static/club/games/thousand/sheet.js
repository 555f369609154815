/** The score sheet, a round's summary, and the cards that may be looked at again. */

import { cardElement } from "../../cards/card.js";
import { h } from "../../core/dom.js";
import { figure, say, signed } from "../../core/i18n.js";
import { nameElement } from "../../core/people.js";
import { seatLabel, seatName } from "../../play/seats.js";
import { account } from "./account.js";
import { burdens } from "./plate.js";

/** @import { Line, Summary, Thousand } from "./types.js" */

/** @param {Thousand} game */
export function scoreSheet(game) {
  const { sheet, scores } = game.state;
  const title = say("Score sheet", "Счёт");
  const names = game.seats.map((_, seat) => h("th", { scope: "col" }, seatLabel(game, seat)));
  const rows = sheet.slice(0, -1).map((row, index) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, index + 1),
      row.map((score) => h("td", {}, figure(score))),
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
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, sheet.length || "–"), standings)),
  );
  return [
    h("h2", {}, title),
    h("div", { class: "sheet", tabindex: 0, role: "group", "aria-label": title }, table),
  ];
}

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
 * The last trick, the talon and the discard, as far as the viewer has seen them.
 * @param {Thousand} game
 */
export function cardsSeen(game) {
  const { last_trick, talon, discard, given, phase } = game.state;
  /** @type {(title: string, cards?: string[] | null, note?: string) => HTMLElement | null} */
  const pile = (title, cards, note) =>
    cards?.length
      ? h(
          "figure",
          {},
          h("figcaption", { title: note }, title),
          h(
            "div",
            {},
            cards.map((card) => cardElement(card)),
          ),
        )
      : null;
  return [
    pile(
      say("Last trick", "Посл. взятка"),
      last_trick?.cards,
      last_trick ? seatName(game, last_trick.winner) : "",
    ),
    pile(say("Talon", "Прикуп"), phase === "play" ? talon : null),
    pile(say("Discard", "Снос"), discard),
    pile(
      given.length === 1 ? say("Received", "Получено") : say("Given", "Отдано"),
      given.map(({ card }) => card),
    ),
  ];
}
