/** The cards that may be looked at again. */

import { cardElement } from "../../cards/card.js";
import { h } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { pointCount } from "../../core/names.js";
import { seatLabel } from "../../play/seats.js";
import { markAsLed } from "./centre.js";

/** @import { Thousand } from "./types.js" */

/** @type {(title: import("../../core/dom.js").Content, cards: HTMLElement[]) => HTMLElement} */
const figure = (title, cards) => h("figure", {}, h("figcaption", {}, title), h("div", {}, cards));

/** @type {(title: string, cards?: string[] | null) => HTMLElement | null} */
const pile = (title, cards) =>
  cards?.length
    ? figure(
        title,
        cards.map((card) => cardElement(card)),
      )
    : null;

/**
 * The last trick, the talon and the discard, as far as the viewer has seen them.
 * @param {Thousand} game
 */
export function cardsSeen(game) {
  const { talon, discard, given, phase } = game.state;
  return [
    lastTrick(game),
    pile(say("Talon", "Прикуп"), phase === "play" ? talon : null),
    pile(say("Discard", "Снос"), discard),
    pile(
      given.length === 1 ? say("Received", "Получено") : say("Given", "Отдано"),
      given.map(({ card }) => card),
    ),
  ];
}

/** @param {Thousand} game */
function lastTrick(game) {
  const trick = game.state.last_trick;
  if (!trick) return null;
  const cards = trick.cards.map((card) => cardElement(card));
  markAsLed(cards[0]);
  const element = figure(say("Last trick", "Посл. взятка"), cards);
  element.append(
    h(
      "p",
      { class: "told" },
      [say("Led by ", "Заход: "), seatLabel(game, trick.leader), ". "],
      [say("Taken by ", "Берёт "), seatLabel(game, trick.winner), `: ${pointCount(trick.points)}.`],
    ),
  );
  return element;
}
