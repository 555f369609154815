/** What has happened at the table, the latest first. */

import { h } from "../core/dom.js";
import { announce } from "../core/feedback.js";
import { say } from "../core/i18n.js";
import { narrate, spoken } from "./narration.js";

/** @import { Game, GameEvent } from "./types.js" */

export const LINES_KEPT = 60;
const MOST_SPOKEN = 6;

export class Journal {
  #title = say("Moves", "Ходы");
  #lines = h("ol", { class: "journal", tabindex: 0, "aria-label": this.#title });
  element = h("section", { class: "panel", hidden: true }, h("h2", {}, this.#title), this.#lines);

  /**
   * @param {Game} game
   * @param {GameEvent[]} events
   */
  add(game, events) {
    const told = this.#tell(game, events);
    for (const words of told.slice(-MOST_SPOKEN)) announce(spoken(words));
    this.#lines.prepend(...this.#draw(told));
    while (this.#lines.childElementCount > LINES_KEPT) this.#lines.lastElementChild?.remove();
  }

  /**
   * @param {Game} game
   * @param {GameEvent[]} events Those from before the page was opened.
   */
  addEarlier(game, events) {
    this.#lines.append(...this.#draw(this.#tell(game, events)));
  }

  /**
   * @param {Game} game
   * @param {GameEvent[]} events
   */
  #tell(game, events) {
    // Seats are shuffled at the start, so the numbers of those before it name other people.
    const start = events.findIndex((event) => event.type === "game_started");
    return events
      .slice(start + 1)
      .map((event) => narrate(event, game))
      .filter((words) => words !== null);
  }

  /** @param {import("./types.js").Words[]} told */
  #draw(told) {
    if (told.length) this.element.hidden = false;
    return told.map((words) => h("li", {}, words)).reverse();
  }
}
