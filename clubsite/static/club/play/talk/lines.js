/** What has been said, each line once and in its order, whichever way it came. */

import { fill, h } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { nameElement, shownName } from "../../core/people.js";

/** @typedef {{id: number, from: import("../types.js").Person, text: string, phrase: string | null, at: string}} Line */

export class Lines {
  /** @type {number[]} */
  #ids = [];
  #list = h("ol");
  element = h(
    "div",
    {
      class: "talk-lines",
      role: "log",
      tabindex: 0,
      "aria-label": say("What was said", "Реплики"),
    },
    this.#list,
  );

  #flag;

  /** @param {(line: Line) => HTMLElement | false} flag Makes the button that complains of a line. */
  constructor(flag) {
    this.#flag = flag;
  }

  /**
   * Returns whether the line is new.
   * @param {Line} line
   */
  add(line) {
    const { id, from, text } = line;
    if (this.#ids.includes(id)) return false;
    const place = this.#ids.filter((other) => other < id).length;
    this.#ids.splice(place, 0, id);
    const item = h(
      "li",
      {},
      this.#flag(line),
      h("b", {}, nameElement(shownName(from))),
      " ",
      h("bdi", { class: "users-text" }, text),
    );
    this.#list.insertBefore(item, this.#list.children[place] ?? null);
    this.scrollDown();
    return true;
  }

  /** @param {Line[]} lines */
  replace(lines) {
    this.#ids = [];
    fill(this.#list);
    for (const line of lines) this.add(line);
  }

  scrollDown() {
    this.element.scrollTop = this.element.scrollHeight;
  }
}
