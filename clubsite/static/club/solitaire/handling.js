/** Turns taps, drags and keys into moves. Which of them are good is for `legal` to say. */

import { announce } from "../core/feedback.js";
import { say } from "../core/i18n.js";
import { arrowsMoveFocus, onShortcut } from "../play/shortcuts.js";
import { allowDragging } from "./dragging.js";
import { spell } from "./narration.js";

const DOUBLE_TAP_MS = 400;

export class Handling {
  /** @type {string[]} */
  #legal = [];
  /** The place whose cards are in the hand. @type {string | null} */
  #lifted = null;
  #length = 0; // How many of them were pointed at, or 0 for as many as can go.
  #lastTap = { place: "", at: 0 };
  #patience;
  #piles;
  #send;
  #isBusy;

  /**
   * @param {import("./types.js").Patience} patience
   * @param {import("./piles.js").Piles} piles
   * @param {(move: string) => void} send
   * @param {() => boolean} isBusy
   */
  constructor(patience, piles, send, isBusy) {
    this.#patience = patience;
    this.#piles = piles;
    this.#send = send;
    this.#isBusy = isBusy;
    for (const place of piles.places) {
      piles.at(place).addEventListener("click", ({ timeStamp, detail, target }) => {
        const length = detail ? this.#runFrom(place, /** @type {Element} */ (target)).length : 0;
        this.#tap(place, timeStamp, detail, length);
      });
    }
    allowDragging(piles.element, {
      cardsOf: (place, touched) => (isBusy() ? [] : this.#runFrom(place, touched)),
      lifted: (place, length) => this.#lift(place, length),
      dropped: (source, target) => this.#drop(source, target),
    });
    arrowsMoveFocus(piles.element);
    onShortcut(this.#shortcuts());
  }

  /** @param {string[]} legal */
  offer(legal) {
    this.#legal = legal;
    this.#piles.element.classList.toggle("live", legal.length > 0);
    this.#piles.mark(
      "loose",
      this.#piles.places.flatMap((place) => this.#run(place)),
    );
    this.#lift(this.#lifted && this.#mayLift(this.#lifted) ? this.#lifted : null, this.#length);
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
    const corners = Object.entries(this.#patience.corners).map(([place, { key, move }]) => [
      key,
      move ? () => this.move(move) : reach(place),
    ]);
    const columns = this.#piles.columns.map((place, index) => [
      `Digit${(index + 1) % 10}`,
      reach(place),
    ]);
    return {
      ...Object.fromEntries([...corners, ...columns]),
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
   * @param {number} length
   */
  #tap(place, at, clicks = 1, length = 0) {
    const isQuick = clicks > 1 || at - this.#lastTap.at < DOUBLE_TAP_MS;
    const isDouble = isQuick && this.#lastTap.place === place;
    const [source, own] = [this.#lifted, this.#patience.corners[place]?.move];
    this.#lastTap = { place, at };
    if (own) {
      // A draw cannot be undone, so a double tap is one. A key's press has no clicks.
      if (!isDouble || !clicks) this.move(own);
      this.#lastTap.place = isDouble ? "" : place;
    } else if (isDouble && this.#mayLift(place)) this.move(this.#wayUp(place));
    else if (source === place) this.#lift(null);
    else if (source && this.#isMeantAsTarget(source, place)) this.move(this.#moveTo(source, place));
    else if (this.#mayLift(place)) {
      this.#lift(place, length);
      const moves = this.#moves(place).map(({ move }) => spell(this.#patience, move));
      announce(moves.join("; ") || say("This card has no move", "Этой картой пойти некуда"));
    }
  }

  /**
   * A tap on a pile that does not take the card, but has a move of its own, is a change of mind.
   * @param {string} source
   * @param {string} place
   */
  #isMeantAsTarget(source, place) {
    const fits = this.#moves(source).some(({ target }) => target === place);
    const corners = this.#patience.corners;
    return (
      fits ||
      (this.#takesCards(place) && this.#moves(place).every(({ target }) => target in corners))
    );
  }

  /**
   * @param {string} source
   * @param {string | null} target
   */
  #drop(source, target) {
    if (target && target !== source && this.#takesCards(target))
      this.move(this.#moveTo(source, target));
    this.#lift(null);
    if (!this.#isBusy()) this.#piles.putBack();
  }

  /**
   * The cards that were pointed at if they can go there, or else the most that can.
   * @param {string} source
   * @param {string} place
   */
  #moveTo(source, place) {
    const fitting = this.#moves(source).filter(({ target }) => target === place);
    const chosen = fitting.find(({ length }) => length === this.#length) ?? fitting.at(-1);
    return chosen?.move ?? `${source}>${place}`;
  }

  /**
   * To a foundation, or failing that to a corner that takes the card.
   * @param {string} source
   */
  #wayUp(source) {
    const moves = this.#moves(source);
    const aside = moves.find(({ target }) => target in this.#patience.corners);
    return aside && !moves.some(({ target }) => target === "f") ? aside.move : `${source}>f`;
  }

  /** @param {string} place */
  #takesCards(place) {
    const corner = this.#patience.corners[place];
    return !corner || Boolean(corner.takesCards);
  }

  /** @param {string} place */
  #mayLift(place) {
    const isSource = place !== "f" && !this.#patience.corners[place]?.move;
    return this.#legal.length > 0 && isSource && this.#piles.lastCards(place).length > 0;
  }

  /**
   * The most cards that can be lifted from a place.
   * @param {string} place
   */
  #run(place) {
    const longest = Math.max(1, ...this.#moves(place).map(({ length }) => length));
    return this.#mayLift(place) ? this.#piles.lastCards(place, longest) : [];
  }

  /**
   * @param {string} place
   * @param {Element} touched
   */
  #runFrom(place, touched) {
    const run = this.#run(place);
    return run.slice(run.findIndex((card) => card.contains(touched)));
  }

  /**
   * The legal moves from a place, the shortest first.
   * @param {string | null} source
   */
  #moves(source) {
    return this.#legal
      .filter((move) => move.startsWith(`${source}>`))
      .map((move) => ({
        move,
        target: move.split(/[>*]/)[1],
        length: Number(move.split("*")[1] ?? 1),
      }))
      .sort((a, b) => a.length - b.length);
  }

  /** @param {string | null} source */
  #lift(source, length = 0) {
    [this.#lifted, this.#length] = [source, length];
    const targets = this.#moves(source).map(({ target }) => target);
    this.#piles.mark("lifted", source && length > 1 ? this.#piles.lastCards(source, length) : []);
    for (const place of this.#piles.places) {
      this.#piles.at(place).classList.toggle("target", targets.includes(place));
      if (place === "f" || this.#patience.corners[place]?.move) continue;
      this.#piles.at(place).ariaPressed = `${place === source}`;
    }
  }
}
