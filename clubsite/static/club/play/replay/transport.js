/** The replay's buttons, slider and keys. */

import { fill, h, icon } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { onShortcut } from "../shortcuts.js";

const STEP_MS = 1_000;

export class Transport {
  #go;
  #timer = 0;
  #isPlaying = false;
  #counter = h("span", { class: "counter" });
  #slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": say("Step", "Шаг"),
    oninput: () => this.#jump(this.#index),
  });
  #play = h("button", { class: "button primary", onclick: () => this.#autoplay(!this.#isPlaying) });

  /** @param {(index: number) => void} go */
  constructor(go) {
    this.#go = go;
    const moves = {
      Home: () => this.#jump(0),
      ArrowLeft: () => this.#jump(this.#index - 1),
      ArrowRight: () => this.#jump(this.#index + 1),
      End: () => this.#jump(this.#last),
    };
    /** @type {(picture: string, label: string, onclick: () => void) => HTMLElement} */
    const button = (picture, label, onclick) =>
      h("button", { class: "button", "aria-label": label, title: label, onclick }, icon(picture));
    const buttons = h(
      "div",
      { class: "buttons" },
      button("first", say("To the start", "В начало"), moves.Home),
      button("previous", say("Back", "Назад"), moves.ArrowLeft),
      this.#play,
      button("next", say("Forward", "Вперёд"), moves.ArrowRight),
      button("last", say("To the end", "В конец"), moves.End),
    );
    this.element = h("div", { class: "transport" }, buttons, this.#slider, this.#counter);
    onShortcut(moves);
    this.#autoplay(false);
  }

  /**
   * @param {number} index
   * @param {number} steps
   */
  aim(index, steps) {
    this.#slider.max = `${steps - 1}`;
    this.#slider.value = `${index}`;
    fill(this.#counter, `${index + 1} / ${steps}`);
  }

  /** The step is on the table, so autoplay may count towards the next. */
  arrived() {
    clearTimeout(this.#timer);
    if (this.#index === this.#last) this.stop();
    if (this.#isPlaying) this.#timer = setTimeout(() => this.#go(this.#index + 1), STEP_MS);
  }

  stop() {
    this.#autoplay(false);
  }

  get #index() {
    return this.#slider.valueAsNumber;
  }

  get #last() {
    return Number(this.#slider.max);
  }

  /** @param {number} index */
  #jump(index) {
    this.stop();
    if (index >= 0 && index <= this.#last) this.#go(index);
  }

  /** @param {boolean} isOn */
  #autoplay(isOn) {
    clearTimeout(this.#timer);
    this.#isPlaying = isOn;
    this.#play.ariaLabel = isOn ? say("Pause", "Пауза") : say("Play", "Воспроизвести");
    if (this.#play.dataset.on !== `${isOn}`) fill(this.#play, icon(isOn ? "pause" : "play"));
    this.#play.dataset.on = `${isOn}`;
    if (isOn) this.#go(this.#index === this.#last ? 0 : this.#index + 1);
  }
}
