/**
 * The one move that is on its way. It is kept until the club answers, also across a reload, and
 * is sent again with the same `id` and `seen`, so that it can be neither lost nor made twice.
 */

import { randomHex } from "../core/hex.js";
import { recall, remember } from "../core/memory.js";

/** @typedef {{id: string, move: string, seen: number, seat: number | null}} Letter */

export class Outbox {
  #gameId;
  /** @type {Letter | null} */
  letter;
  /** The event that the club says the move became. */
  #landsAt = Infinity;

  /** @param {import("./types.js").Game} game */
  constructor({ id, you, status }) {
    const { unanswered } = recall(id);
    this.#gameId = id;
    this.letter = status === "playing" && unanswered?.seat === you ? unanswered : null;
  }

  /** @param {Omit<Letter, "id">} move */
  put(move) {
    this.letter = { id: randomHex(), ...move };
    remember(this.#gameId, { unanswered: this.letter });
  }

  /** @param {number} seq */
  acknowledge(seq) {
    this.#landsAt = seq;
  }

  /**
   * An `ack` may overtake its update, and a next move sent then would be stale.
   * @param {number} seq The last event that the page has.
   */
  hasLandedBy(seq) {
    return this.#landsAt <= seq;
  }

  clear() {
    this.letter = null;
    this.#landsAt = Infinity;
    remember(this.#gameId, { unanswered: null });
  }
}
