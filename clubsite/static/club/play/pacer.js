/** Shows a game's pictures in order, and leaves each up for as long as it asks. */

/** @import { Frame } from "./types.js" */

const LONGEST_QUEUE = 6; // Further behind than this, catching up matters more than reading.

export class Pacer {
  /** @type {Frame[]} */
  #queue = [];
  #holding = 0;
  #show;

  /** @param {(frame: Frame) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /** @param {Frame[]} frames */
  add(frames) {
    this.#queue.push(...frames);
    if (!this.#holding || this.#isBehind) this.hurry();
  }

  /** Ends the present hold: a player who moves has read enough. */
  hurry() {
    clearTimeout(this.#holding);
    this.#holding = 0;
    for (let frame; (frame = this.#queue.shift());) {
      this.#show(frame);
      if (frame.hold && !this.#isBehind) {
        this.#holding = setTimeout(() => this.hurry(), frame.hold);
        return;
      }
    }
  }

  get #isBehind() {
    return document.hidden || this.#queue.length > LONGEST_QUEUE;
  }
}
