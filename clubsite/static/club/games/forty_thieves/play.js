/** What Forty Thieves adds to the solitaires' board: the stock and the waste. */

import { cardElement, cardName } from "../../cards/card.js";
import { h } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { cardCount } from "../../core/names.js";
import { solitaire } from "../../solitaire/play.js";
import { checkDeal } from "./deal.js";

const STOCK = say("Stock", "Колода");
const WASTE = say("Waste", "Отбой");

/** @type {import("../../solitaire/types.js").Patience} */
const patience = {
  look: "thieves",
  allCards: 104,
  columns: 10,
  corners: {
    s: {
      key: "KeyD",
      move: "draw",
      show: ({ stock }) => ({
        cards: stock ? [null] : [],
        label: `${STOCK}: ${cardCount(stock)}`,
        title: STOCK,
        size: stock,
      }),
    },
    w: {
      key: "KeyW",
      from: say("From the waste", "Из отбоя"),
      to: say(" to the waste", " в отбой"),
      show: ({ waste }) => ({
        cards: waste.slice(-2),
        label: `${WASTE}: ${[cardCount(waste.length), ...waste.slice(-1).map(cardName)].join(", ")}`,
        title: WASTE,
        size: waste.length,
      }),
    },
  },
  keys: [
    ["W", say("take the waste's card", "взять карту из отбоя")],
    ["D", say("draw a card", "открыть карту из колоды")],
  ],
  hidden: say(
    "The cards stay hidden for now: seeing them would give the stock away.",
    "Карты пока скрыты: по ним можно было бы узнать порядок колоды.",
  ),
  progress: ({ stock }) => say(`${stock} in stock`, `в колоде ${stock}`),
  spread: {
    label: ({ stock_cards }) =>
      stock_cards?.length ? say("Waste and stock", "Отбой и колода") : WASTE,
    draw: ({ waste, stock_cards }) => [
      row(say("The waste, from the top", "Отбой, начиная с верхней карты"), waste.toReversed()),
      stock_cards?.length > 0 &&
        row(say("The stock, from the top", "Колода, начиная с верхней карты"), stock_cards),
    ],
  },
};

/** @type {(title: string, cards: string[]) => HTMLElement} */
const row = (title, cards) =>
  h(
    "figure",
    {},
    h("figcaption", {}, title),
    h("div", {}, cards.length ? cards.map((card) => cardElement(card)) : say("empty", "пусто")),
  );

/** @type {import("../types.js").Play} */
export const play = { ...solitaire(patience), checkDeal };
