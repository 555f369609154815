/** The foundations, the columns and a game's own piles, each a button. */

import { cardElement, cardName } from "../cards/card.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { glide } from "../play/motion.js";
import { Region } from "../core/region.js";
import { columnNumber } from "./narration.js";

/** @import { GameEvent } from "../play/types.js" */
/** @import { Layout, Patience } from "./types.js" */

const AUTOPLAY_MS = 110;
const MOST_FLIGHTS = 30;
const EMPTY = say("empty", "пусто");
const FOUNDATIONS = say("Foundations", "Дома");

/** @param {string | null} code */
const card = (code) => cardElement(code, { decorative: true, stacked: true });
/** @param {string[]} pile The playable card is named first. */
export const named = (pile) => pile.toReversed().map(cardName).join(", ") || EMPTY;
/** @type {(...content: (Node | false)[]) => HTMLElement} */
const slot = (...content) => h("span", { class: "slot" }, content);
/** @type {(name: string, size?: number) => HTMLElement} */
const title = (name, size) =>
  h("span", { class: "title", "aria-hidden": true }, h("span", {}, name), " ", h("b", {}, size));

export class Piles {
  #corners;
  #regions;

  /** @param {Patience} patience */
  constructor({ corners, columns }) {
    this.#corners = corners;
    this.columns = Array.from({ length: columns }, (_, number) => `t${number}`);
    this.places = [...Object.keys(corners), "f", ...this.columns];
    this.#regions = Object.fromEntries(
      this.places.map((place) => [
        place,
        new Region(h("button", { class: "pile", "data-place": place })),
      ]),
    );
    this.element = h(
      "div",
      { class: "piles" },
      this.places.map((place) => this.at(place)),
    );
  }

  /** @param {string} place */
  at(place) {
    return this.#regions[place].element;
  }

  /**
   * @param {string} place Also one foundation, such as `f0`.
   * @param {number} length
   */
  lastCards(place, length = 1) {
    const cards = this.#holder(place).querySelectorAll(".playing-card");
    return /** @type {HTMLElement[]} */ ([...cards]).slice(-length);
  }

  /**
   * Gives a class to these cards, and takes it from all others.
   * @param {string} name
   * @param {HTMLElement[]} cards
   */
  mark(name, cards) {
    for (const marked of this.element.querySelectorAll(`.${name}`)) marked.classList.remove(name);
    for (const card of cards) card.classList.add(name);
  }

  /**
   * @param {Layout} layout
   * @param {GameEvent[]} events This board's, which say what to move.
   */
  show(layout, events) {
    const flights = this.#flights(events);
    const { foundations, tableau } = layout;
    for (const [place, corner] of Object.entries(this.#corners)) {
      const shown = corner.show(layout);
      this.#draw(place, shown, shown.label, () => [
        slot(...shown.cards.map(card)),
        shown.title && title(shown.title, shown.size),
      ]);
    }
    const tops = foundations.flatMap((pile) => pile.slice(-1));
    this.#draw("f", tops, `${FOUNDATIONS}: ${named(tops.toReversed())}`, () => [
      ...foundations.map((pile) => slot(...pile.slice(-2).map(card))),
      title(FOUNDATIONS),
    ]);
    for (const [number, place] of this.columns.entries()) {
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
    for (const { order, from, to, code } of flights) {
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
   * @param {() => import("../core/dom.js").Content} draw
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
    /** @type {{card: string, from?: string, to?: string, count?: number}[]} */
    const steps = events.flatMap(({ data }) => data.steps ?? (data.card ? [data] : []));
    // An event that names no places is a draw, from the first corner to the second.
    const [stock, waste] = this.places;
    return steps
      .slice(-MOST_FLIGHTS)
      .flatMap(({ card: code, from = stock, to = waste, count = 1 }, order) => {
        const lying = [...this.#holder(from).querySelectorAll(`[data-card="${code}"]`)].at(-1);
        const first = lying ?? this.lastCards(from)[0] ?? this.#holder(from);
        const rest = count > 1 && lying ? this.lastCards(from, count).slice(1) : [];
        return [first, ...rest].map((element, index) => ({
          order,
          code: index ? element.getAttribute("data-card") : code,
          to,
          from: element.getBoundingClientRect(),
        }));
      });
  }
}
