/** A game kept up to date over a socket, whatever happens to the network or the server. */

import { ApiError, isBusy, request, waitMs } from "../core/api.js";
import { capitalised } from "../core/i18n.js";
import { banOf, sanctionNote } from "../core/sanction.js";
import { LastingSocket } from "../core/socket.js";
import { setExactTime } from "../core/time.js";
import { apiPath } from "./address.js";
import { Outbox } from "./outbox.js";

/** @import { Game, GameEvent } from "./types.js" */

const QUIET_MS = 10_000; // After this much silence the link is tried.
const ANSWER_MS = 8_000; // A link that does not answer in this time is dead.
const PASSING_TROUBLES = ["unavailable", "rate_limited"];

/**
 * @typedef {object} Listener
 * @property {(game: Game, events: GameEvent[]) => void} updated
 * @property {(refusal: string | null) => void} answered
 * @property {import("./talk/talk.js").Talk} talk
 * @property {(link: import("./link-status.js").Link) => void} linked
 * @property {() => void} putOff The club is busy, and the move will be sent again.
 * @property {(reason: Node | string | null) => void} shutOut For good.
 */

export class LiveGame {
  /** @type {LastingSocket | null} */
  #socket = null;
  #watchdog = 0;
  #resending = 0;
  /** @type {boolean | undefined} */
  #isLinked;
  #listener;
  #outbox;

  /**
   * @param {Game} game
   * @param {Listener} listener
   */
  constructor(game, listener) {
    this.game = game;
    this.#listener = listener;
    this.#outbox = new Outbox(game);
  }

  /** Also after the browser's player has changed, since a socket keeps the one that it began with. */
  open() {
    this.close();
    this.#socket = new LastingSocket({
      path: () => apiPath("", { after: this.game.seq, ...this.#listener.talk.query }),
      onMessage: (message) => this.#receive(message),
      onStatus: (status) => (status === "open" ? undefined : this.#lost(status)),
    });
    this.#expectAnswer();
  }

  close() {
    clearTimeout(this.#watchdog);
    this.#socket?.close();
    this.#socket = null;
  }

  pending() {
    return this.#outbox.letter?.move ?? null;
  }

  /**
   * @param {string} move
   * @param {number} seen The `seq` of the picture that the player was looking at.
   */
  send(move, seen) {
    if (this.#outbox.letter) return;
    this.#outbox.put({ move, seen, seat: this.game.you });
    this.#post();
  }

  #post() {
    clearTimeout(this.#resending);
    if (!this.#outbox.letter) return;
    const { id, move, seen } = this.#outbox.letter;
    if (this.#socket?.send({ type: "move", id, move, seen })) this.#expectAnswer();
  }

  /** @param {any} message */
  #receive(message) {
    this.#expectNothing();
    if (message.type === "talk") return this.#listener.talk.hear(message);
    if (message.now) setExactTime(message.now);
    if (message.game) {
      this.game = { ...this.game, ...message.game };
      this.#listener.updated(this.game, message.events);
    }
    if (message.type === "hello") {
      this.#isLinked = true;
      this.#listener.linked("open");
      this.#post();
    }
    if (message.id && message.id === this.#outbox.letter?.id) this.#readAnswer(message);
    if (this.game.status === "finished") this.close();
    if (!this.#socket || this.#outbox.hasLandedBy(this.game.seq)) this.#settle(null);
  }

  /** @param {{type: string, seq: number, code: string, detail: string}} answer */
  #readAnswer(answer) {
    if (answer.type === "ack") return this.#outbox.acknowledge(answer.seq);
    if (!PASSING_TROUBLES.includes(answer.code)) return this.#settle(capitalised(answer.detail));
    if (isBusy(answer)) this.#listener.putOff();
    this.#resending = setTimeout(() => this.#post(), waitMs(answer));
  }

  /** @param {string | null} refusal */
  #settle(refusal) {
    if (!this.#outbox.letter) return;
    this.#outbox.clear();
    this.#listener.answered(refusal);
  }

  #expectNothing() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => {
      this.#socket?.send({ type: "ping" });
      this.#expectAnswer();
    }, QUIET_MS);
  }

  /** @param {number} [patience] */
  #expectAnswer(patience = ANSWER_MS) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#socket?.reconnect(), patience);
  }

  /**
   * A browser is not told why a handshake was refused, so the same door is tried over HTTP.
   * @param {"lost" | "refused"} status
   */
  async #lost(status) {
    if (status === "refused") this.close();
    else this.#expectAnswer(QUIET_MS + ANSWER_MS);
    // Later attempts leave the words as they are, until their cause is known.
    if (this.#isLinked !== false) this.#listener.linked("lost");
    this.#isLinked = false;
    try {
      const known = this.game.seq;
      /** @type {Game} */
      const game = await request("GET", apiPath());
      if (game.seq < known) location.reload(); // The log has gone back, as after a failover.
      if (game.status === "finished" && this.#socket) return this.#receive({ game, events: [] });
      const ban = banOf((await request("GET", "/session")).player); // It may be newer than the page.
      if (ban) return this.#shutOut(sanctionNote(ban));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const isFinal = [403, 404].includes(error.status) || (error.problem.rule && !error.mayPass);
      if (isFinal) return this.#shutOut(error.message);
      if (!this.#isLinked) this.#listener.linked(error.isBusy ? "busy" : "lost");
    }
    if (status === "refused") this.#shutOut(null);
  }

  /** @param {Node | string | null} reason */
  #shutOut(reason) {
    this.close();
    this.#listener.shutOut(reason);
  }
}
