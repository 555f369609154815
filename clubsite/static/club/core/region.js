/** A part of the page that is redrawn only when what it shows has changed. */

import { fill } from "./dom.js";

export class Region {
  #shown = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * Leaving the rest alone keeps a click, a drag or a half-written text from being lost to another
   * seat's move. The focus returns to the element with the same `data-key`.
   * @param {unknown} facts All that the drawing depends on.
   * @param {() => import("./dom.js").Content} draw
   */
  show(facts, draw) {
    const signature = JSON.stringify([facts]);
    if (signature === this.#shown) return;
    this.#shown = signature;
    const focused = this.element.querySelector(":focus")?.getAttribute("data-key");
    fill(this.element, draw());
    const heir = focused && this.element.querySelector(`[data-key="${focused}"]`);
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }
}
