/** Every step of the replay, to pick from. */

import { fill, h } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { narrate } from "../narration.js";

/** @import { Game } from "../types.js" */
/** @import { Step } from "./steps.js" */

/**
 * @param {Step} step
 * @param {Game} game
 */
export function stepWords({ events }, game) {
  const told = events.map((event) => narrate(event, game)).filter((words) => words !== null);
  return told.flatMap((words, index) => (index ? ["; ", ...words] : words));
}

export class StepList {
  #list = h("ol", { class: "steps" });
  element = h("section", { class: "panel" }, h("h2", {}, say("Moves", "Ходы")), this.#list);

  /**
   * @param {Game} game
   * @param {Step[]} steps
   * @param {Set<number>} noted The indexes of the steps that the review has a note on.
   * @param {(index: number) => void} go
   */
  show(game, steps, noted, go) {
    const lines = steps.map((step, index) => {
      const mark =
        noted.has(index) &&
        h(
          "span",
          { class: "badge bad", role: "img", "aria-label": say("a mistake", "ошибка") },
          "?",
        );
      const words = stepWords(step, game);
      const button = h(
        "button",
        { tabindex: -1, onclick: () => go(index) },
        words.length ? words : "…",
        " ",
        mark,
      );
      return h("li", { class: step.seat === null ? "chapter" : "" }, button);
    });
    fill(this.#list, lines);
  }

  /** @param {number} index */
  mark(index) {
    const [before, now] = [
      this.#list.querySelector("[aria-current]"),
      this.#list.children[index].querySelector("button"),
    ];
    before?.removeAttribute("aria-current");
    before?.setAttribute("tabindex", "-1");
    if (!now) return;
    now.ariaCurrent = "step";
    now.tabIndex = 0;
    this.#list.scrollTop = now.offsetTop - this.#list.clientHeight / 2;
  }
}
