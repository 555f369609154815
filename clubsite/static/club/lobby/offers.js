/** A game's card in the lobby: one click to a table, or to a search for people. */

import { cardElement } from "../cards/card.js";
import { h, icon } from "../core/dom.js";
import { actionButton } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { createTable } from "../core/seating.js";
import { kinds, rulesPath } from "../games/registry.js";
import { seek } from "./quick-match.js";

/** @param {string} kind */
export function offerCard(kind) {
  const { title, felt, offer } = kinds[kind];
  const rules = h("a", { href: rulesPath(kind) }, say("Rules", "Правила"));
  return h(
    "section",
    { class: `offer felt ${felt}`, "aria-labelledby": `${kind}-title` },
    h(
      "div",
      { class: "offer-words" },
      h("h2", { id: `${kind}-title` }, title),
      h("p", {}, offer.pitch, " ", rules),
    ),
    fan(offer.cards),
    h(
      "div",
      { class: "offer-actions" },
      actionButton(offer.play.label, () => createTable({ kind, ...offer.play.wish }), {
        class: "button gold large",
        id: `play-${kind}`,
      }),
      offer.seek &&
        actionButton([icon(offer.seek.icon), offer.seek.label], () => seek(kind), {
          class: "button large",
          id: `seek-${kind}`,
        }),
    ),
  );
}

/** @param {string[]} codes */
function fan(codes) {
  const cards = codes.map((code) => cardElement(code, { decorative: true }));
  cards.forEach((card, index) =>
    card.style.setProperty("--place", `${index - (cards.length - 1) / 2}`),
  );
  return h("div", { class: "fan", "aria-hidden": true }, cards);
}
