import { cardElement } from "../cards/card.js";
import { h } from "../core/dom.js";

const FEW = 4;
const HAND = 7;

/**
 * Cards laid out on the baize, each with a label under it if it has one.
 * @param {{card: string, label?: string}[]} cards
 * @param {import("../core/dom.js").Content} [caption]
 */
export function laidOut(cards, caption) {
  const items = cards.map(({ card, label }) =>
    h("li", {}, cardElement(card), label && h("b", {}, label)),
  );
  const size = cards.length <= FEW ? "few" : cards.length > HAND ? "many" : "";
  return h(
    "figure",
    { class: `laid-out felt ${size}` },
    h("ul", {}, items),
    caption ? h("figcaption", {}, caption) : null,
  );
}
