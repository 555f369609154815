/** A game's card in the lobby: one click to a table, or to a search for people. */

import { cardElement } from "../cards/card.js";
import { h, icon } from "../core/dom.js";
import { actionButton } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { LEVELS } from "../core/names.js";
import { botLevel, prefer } from "../core/preferences.js";
import { createTable } from "../core/seating.js";
import { kinds, rulesPath } from "../games/registry.js";
import { seek } from "./quick-match.js";

/** @param {string} kind */
export function offerCard(kind) {
  const { title, felt, offer } = kinds[kind];
  const rules = h("a", { href: rulesPath(kind) }, say("Rules", "Правила"));
  const { wish, bots } = offer.play;
  const level = bots ? levelChooser() : null;
  const play = () =>
    createTable({ kind, ...wish, bots: level ? Array(bots).fill(level.value) : undefined });
  return h(
    "section",
    { class: `offer felt ${felt}`, "aria-labelledby": `${kind}-title` },
    h(
      "div",
      { class: "offer-words" },
      h("h2", { id: `${kind}-title` }, title),
      h("p", {}, offer.pitch, " ", rules),
      level && h("label", { class: "level" }, say("Bots: ", "Боты: "), level),
    ),
    fan(offer.cards),
    h(
      "div",
      { class: "offer-actions" },
      actionButton(offer.play.label, play, {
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

function levelChooser() {
  const levels = Object.entries(LEVELS).map(([value, name]) =>
    h("option", { value, selected: value === botLevel() }, name),
  );
  const select = h("select", { onchange: () => prefer("level", select.value) }, levels);
  return select;
}

/** @param {string[]} codes */
function fan(codes) {
  const cards = codes.map((code) => cardElement(code, { decorative: true }));
  cards.forEach((card, index) =>
    card.style.setProperty("--place", `${index - (cards.length - 1) / 2}`),
  );
  return h("div", { class: "fan", "aria-hidden": true }, cards);
}
