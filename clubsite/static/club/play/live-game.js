/** A game kept up to date over a socket, whatever happens to the network or the server. */

import { ApiError, get } from "../core/api.js";
import { capitalised } from "../core/i18n.js";
import { banOf, sanctionNote } from "../core/sanction.js";
import { LastingSocket } from "../core/socket.js";
import { setExactTime } from "../core/time.js";
import { apiPath } from "./address.js";
import { Outbox } from "./outbox.js";

/** @import { Game, GameEvent } from "./types.js" */

const QUIET_MS = 10_000; // After this much silence the link is tried.
const ANSWER_MS = 8_000; // A link that does not answer in this time is dead.
const RETRY_MS = 1_500;
const PASSING_TROUBLES = ["unavailable", "rate_limited"];

/**
 * @typedef {object} Listener
 * @property {(game: Game, events: GameEvent[]) => void} updated
 * @property {(refusal: string | null) => void} answered
 * @property {import("./talk/talk.js").Talk} talk
 * @property {(link: "open" | "lost") => void} linked
 * @property {(reason: Node | string | null) => void} shutOut For good.
 */

export class LiveGame {
  /** @type {LastingSocket | null} */
  #socket = null;
  #watchdog = 0;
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
      this.#listener.linked("open");
      this.#post();
    }
    if (message.id && message.id === this.#outbox.letter?.id) this.#readAnswer(message);
    if (this.game.status === "finished") this.close();
    if (!this.#socket || this.#outbox.hasLandedBy(this.game.seq)) this.#settle(null);
  }

  /** @param {{type: string, seq: number, code: string, detail: string}} answer */
  #readAnswer({ type, seq, code, detail }) {
    if (type === "ack") this.#outbox.acknowledge(seq);
    else if (PASSING_TROUBLES.includes(code)) setTimeout(() => this.#post(), RETRY_MS);
    else this.#settle(capitalised(detail));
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
    this.#listener.linked("lost");
    try {
      const known = this.game.seq;
      /** @type {Game} */
      const game = await get(apiPath());
      if (game.seq < known) location.reload(); // The log has gone back, as after a failover.
      if (game.status === "finished" && this.#socket) return this.#receive({ game, events: [] });
      const ban = banOf((await get("/session")).player); // It may be newer than the page.
      if (ban) return this.#shutOut(sanctionNote(ban));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const isFinal = [403, 404].includes(error.status) || Boolean(error.problem.rule);
      if (isFinal) return this.#shutOut(error.message);
    }
    if (status === "refused") this.#shutOut(null);
  }

  /** @param {Node | string | null} reason */
  #shutOut(reason) {
    this.close();
    this.#listener.shutOut(reason);
  }
}
