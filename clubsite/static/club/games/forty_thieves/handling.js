/** Turns taps, drags and keys into moves. Which of them are good is for `legal` to say. */

import { announce } from "../../core/feedback.js";
import { say } from "../../core/i18n.js";
import { arrowsMoveFocus, onShortcut } from "../../play/shortcuts.js";
import { allowDragging } from "./dragging.js";
import { spell } from "./narration.js";
import { COLUMNS, STOCK } from "./piles.js";

const DOUBLE_TAP_MS = 400;

export class Handling {
  /** @type {string[]} */
  #legal = [];
  /** The place whose card is in the hand. @type {string | null} */
  #lifted = null;
  #lastTap = { place: "", at: 0 };
  #piles;
  #send;
  #isBusy;

  /**
   * @param {import("./piles.js").Piles} piles
   * @param {(move: string) => void} send
   * @param {() => boolean} isBusy
   */
  constructor(piles, send, isBusy) {
    this.#piles = piles;
    this.#send = send;
    this.#isBusy = isBusy;
    for (const place of [STOCK, "w", "f", ...COLUMNS]) {
      piles
        .at(place)
        .addEventListener("click", (event) => this.#tap(place, event.timeStamp, event.detail));
    }
    allowDragging(piles.element, {
      cardOf: (place) => (this.#mayLift(place) && !isBusy() ? piles.topCard(place) : null),
      lifted: (place) => this.#lift(place),
      dropped: (source, target) => this.#drop(source, target),
    });
    arrowsMoveFocus(piles.element);
    onShortcut(this.#shortcuts());
  }

  /** @param {string[]} legal */
  offer(legal) {
    this.#legal = legal;
    this.#piles.element.classList.toggle("live", legal.length > 0);
    this.#lift(this.#lifted && this.#mayLift(this.#lifted) ? this.#lifted : null);
  }

  /** @param {string} move */
  move(move) {
    if (!this.#legal.length || this.#isBusy()) return;
    this.#lift(null);
    this.#lastTap.place = "";
    this.#send(move); // Even if it is not legal: the refusal names the rule.
  }

  #shortcuts() {
    /** @param {string} place */
    const reach = (place) => () => {
      this.#piles.at(place).focus();
      this.#tap(place, performance.now());
    };
    return {
      ...Object.fromEntries(
        COLUMNS.map((place, index) => [`Digit${(index + 1) % 10}`, reach(place)]),
      ),
      KeyW: reach("w"),
      KeyD: () => this.move("draw"),
      KeyU: () => this.move("undo"),
      KeyF: () => {
        const source = this.#lifted ?? document.activeElement?.getAttribute("data-place");
        if (source && this.#mayLift(source)) this.move(`${source}>f`);
      },
      Escape: () => this.#lift(null),
    };
  }

  /**
   * @param {string} place
   * @param {number} at
   * @param {number} clicks As the system counts them, which it does for a mouse alone.
   */
  #tap(place, at, clicks = 1) {
    const isQuick = clicks > 1 || at - this.#lastTap.at < DOUBLE_TAP_MS;
    const isDouble = isQuick && this.#lastTap.place === place;
    const source = this.#lifted;
    this.#lastTap = { place, at };
    if (place === STOCK) this.move("draw");
    else if (isDouble && this.#mayLift(place)) this.move(`${place}>f`);
    else if (source === place) this.#lift(null);
    else if (source && this.#isMeantAsTarget(source, place)) this.move(`${source}>${place}`);
    else if (this.#mayLift(place)) {
      this.#lift(place);
      const moves = this.#targets(place).map((target) => spell(`${place}>${target}`));
      announce(moves.join("; ") || say("This card has no move", "Этой картой пойти некуда"));
    }
  }

  /**
   * A tap on a pile that does not take the card, but has a move of its own, is a change of mind.
   * @param {string} source
   * @param {string} place
   */
  #isMeantAsTarget(source, place) {
    return this.#targets(source).includes(place) || (place !== "w" && !this.#targets(place).length);
  }

  /**
   * @param {string} source
   * @param {string | null} target
   */
  #drop(source, target) {
    if (target && ![source, "w", STOCK].includes(target)) this.move(`${source}>${target}`);
    this.#lift(null);
    if (!this.#isBusy()) this.#piles.putBack();
  }

  /** @param {string} place */
  #mayLift(place) {
    return (
      this.#legal.length > 0 &&
      (place === "w" || COLUMNS.includes(place)) &&
      this.#piles.topCard(place) !== null
    );
  }

  /** @param {string | null} source */
  #targets(source) {
    return this.#legal
      .filter((move) => move.startsWith(`${source}>`))
      .map((move) => move.split(">")[1]);
  }

  /** @param {string | null} source */
  #lift(source) {
    this.#lifted = source;
    const targets = this.#targets(source);
    for (const place of ["w", "f", ...COLUMNS]) {
      this.#piles.at(place).classList.toggle("target", targets.includes(place));
      if (place !== "f") this.#piles.at(place).ariaPressed = `${place === source}`;
    }
  }
}
