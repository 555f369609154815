/** The stock, the waste, the foundations and the ten columns, each a button. */

import { cardElement, cardName } from "../../cards/card.js";
import { h } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { cardCount } from "../../core/names.js";
import { glide } from "../../play/motion.js";
import { Region } from "../../play/region.js";
import { columnNumber } from "./narration.js";

/** @import { GameEvent } from "../../play/types.js" */
/** @import { Layout } from "./types.js" */

export const STOCK = "s";
export const COLUMNS = Array.from({ length: 10 }, (_, number) => `t${number}`);

const AUTOPLAY_MS = 110;
const MOST_FLIGHTS = 30;
const EMPTY = say("empty", "пусто");
const NAMES = say(
  { stock: "Stock", waste: "Waste", foundations: "Foundations" },
  { stock: "Колода", waste: "Отбой", foundations: "Дома" },
);

/** @param {string | null} code */
const card = (code) => cardElement(code, { decorative: true, stacked: true });
/** @param {string[]} pile The playable card is named first. */
const named = (pile) => pile.toReversed().map(cardName).join(", ") || EMPTY;
/** @type {(...content: (Node | false)[]) => HTMLElement} */
const slot = (...content) => h("span", { class: "slot" }, content);
/** @type {(name: string, size?: number) => HTMLElement} */
const title = (name, size) =>
  h("span", { class: "title", "aria-hidden": true }, h("span", {}, name), " ", h("b", {}, size));

export class Piles {
  #regions = Object.fromEntries(
    [STOCK, "w", "f", ...COLUMNS].map((place) => [
      place,
      new Region(h("button", { class: "pile", "data-place": place })),
    ]),
  );
  element = h(
    "div",
    { class: "piles" },
    Object.values(this.#regions).map(({ element }) => element),
  );

  /** @param {string} place */
  at(place) {
    return this.#regions[place].element;
  }

  /**
   * @param {string} place Also `f0` to `f7`.
   * @returns {HTMLElement | null}
   */
  topCard(place) {
    return (
      /** @type {HTMLElement | undefined} */ (
        [...this.#holder(place).querySelectorAll(".playing-card")].at(-1)
      ) ?? null
    );
  }

  /**
   * @param {Layout} layout
   * @param {GameEvent[]} events This board's, which say what to move.
   */
  show(layout, events) {
    const flights = this.#flights(events);
    const { stock, waste, foundations, tableau } = layout;
    this.#draw(STOCK, stock, `${NAMES.stock}: ${cardCount(stock)}`, () => [
      slot(stock > 0 && card(null)),
      title(NAMES.stock, stock),
    ]);
    this.#draw(
      "w",
      waste,
      `${NAMES.waste}: ${[cardCount(waste.length), ...waste.slice(-1).map(cardName)].join(", ")}`,
      () => [slot(...waste.slice(-2).map(card)), title(NAMES.waste, waste.length)],
    );
    const tops = foundations.flatMap((pile) => pile.slice(-1));
    this.#draw("f", tops, `${NAMES.foundations}: ${named(tops.toReversed())}`, () => [
      ...foundations.map((pile) => slot(...pile.slice(-2).map(card))),
      title(NAMES.foundations),
    ]);
    for (const [number, place] of COLUMNS.entries()) {
      const label = `${say("Column", "Ряд")} ${columnNumber(place)}: ${named(tableau[number])}`;
      this.#draw(place, tableau[number], label, () => [
        h("span", { class: "key", "aria-hidden": true }, columnNumber(place)),
        h(
          "span",
          { class: "slot column" },
          tableau[number].map((code) => h("span", {}, card(code))),
        ),
      ]);
    }
    for (const [order, { from, to, code }] of flights.entries()) {
      const landed = [...this.#holder(to).querySelectorAll(`[data-card="${code}"]`)].at(-1);
      if (landed) glide(landed, from, { delay: order * AUTOPLAY_MS, above: true });
    }
  }

  /** Sends a dragged card back to its pile. */
  putBack() {
    for (const dragged of this.element.querySelectorAll(".dragged")) {
      const from = dragged.getBoundingClientRect();
      dragged.classList.remove("dragged");
      /** @type {HTMLElement} */ (dragged).style.transform = "";
      glide(dragged, from, { above: true });
    }
  }

  /**
   * @param {string} place
   * @param {unknown} facts
   * @param {string} label
   * @param {() => import("../../core/dom.js").Content} draw
   */
  #draw(place, facts, label, draw) {
    this.#regions[place].show(facts, draw);
    this.at(place).ariaLabel = label;
  }

  /** @param {string} place */
  #holder(place) {
    return /^f\d/.test(place)
      ? (this.at("f").children[Number(place[1])] ?? this.at("f"))
      : this.at(place);
  }

  /**
   * Where each card that the events move lies now.
   * @param {GameEvent[]} events
   */
  #flights(events) {
    /** @type {{card: string, from?: string, to?: string}[]} */
    const steps = events.flatMap(({ data }) => data.steps ?? (data.card ? [data] : []));
    return steps.slice(-MOST_FLIGHTS).map(({ card: code, from = STOCK, to = "w" }) => {
      const lying = [...this.#holder(from).querySelectorAll(`[data-card="${code}"]`)].at(-1);
      return {
        code,
        to,
        from: (lying ?? this.topCard(from) ?? this.#holder(from)).getBoundingClientRect(),
      };
    });
  }
}
