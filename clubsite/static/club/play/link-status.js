/** Says when the page has lost touch with the club, and what becomes of the player's move. */

import { fill, h } from "../core/dom.js";
import { toast } from "../core/feedback.js";
import { say } from "../core/i18n.js";

const BLINK_MS = 1_000; // Trouble shorter than this is not worth a word.

/** @typedef {"open" | "lost" | "busy"} Link */

export class LinkStatus {
  element = h("div", { class: "link-status", role: "status" });
  #isLost = false;
  #isBusy = false;
  #hasMove = false;
  #timer = 0;

  /** @param {Link} link */
  linked(link) {
    if (link === "open" && this.#isLost && this.element.firstChild) {
      toast(say("Back online", "Связь восстановлена"));
    }
    this.#isLost = link !== "open";
    this.#isBusy = link === "busy";
    this.#review();
  }

  putOff() {
    this.#isBusy = true;
    this.#say();
  }

  /** @param {boolean} hasMove */
  awaitsAnswer(hasMove) {
    this.#hasMove = hasMove;
    this.#isBusy &&= this.#isLost;
    this.#review();
  }

  #review() {
    if (!this.#isLost && !this.#hasMove) {
      clearTimeout(this.#timer);
      this.#timer = 0;
      fill(this.element);
    } else if (this.element.firstChild) this.#say();
    else this.#timer ||= setTimeout(() => this.#say(), BLINK_MS);
  }

  #say() {
    const trouble = this.#isBusy
      ? say("The club is busy. Trying again…", "Клуб сейчас занят. Пробуем снова…")
      : say("No connection. Reconnecting…", "Нет связи. Подключаемся снова…");
    const kept = say("Your move is saved and will be sent.", "Ваш ход сохранён и будет отправлен.");
    const sending = say("Sending your move…", "Отправляем ваш ход…");
    const text = this.#isLost || this.#isBusy ? `${trouble} ${this.#hasMove ? kept : ""}` : sending;
    if (this.element.textContent !== text) fill(this.element, h("p", { class: "note warn" }, text));
  }
}
