/** Table talk: its panel, and on a phone the header's button that brings the panel up. */

import { ApiError, get, post, request, shownPlayer } from "../../core/api.js";
import { openDialog } from "../../core/dialog.js";
import { byId, fill, h, icon } from "../../core/dom.js";
import { explain } from "../../core/feedback.js";
import { say } from "../../core/i18n.js";
import { currentPlayer } from "../../core/session.js";
import { LastingSocket } from "../../core/socket.js";
import { secondsSince, secondsUntil } from "../../core/time.js";
import { apiPath, gameId } from "../address.js";
import { lineFlag } from "../complaint.js";
import { othersOf } from "../seats.js";
import { bubble } from "./bubbles.js";
import { composer } from "./composer.js";
import { Lines } from "./lines.js";
import { quietening } from "./quietening.js";

/** @import { Game } from "../types.js" */
/** @import { Line } from "./lines.js" */

const TITLE = say("Talk", "Разговор");
const FRESH_SECONDS = 15; // An older line is history, and gets no bubble.
const OPEN_SECONDS = 3_600; // After the finish.
const PATH = `/games/${gameId}/talk`;

export class Talk {
  #game = /** @type {Game} */ ({});
  #lines = new Lines((line) => line.from.id !== shownPlayer && lineFlag(() => this.#game, line));
  #cursor = 0; // The last line that came by socket: one's own may be known sooner.
  #unread = 0;
  #phase = "";
  #controls = h("div", { class: "stack" });
  #body = h("div", { class: "stack talk-body" }, this.#lines.element, this.#controls);
  #count = h("span", { class: "bell-count", hidden: true });
  #button = h(
    "button",
    {
      class: "header-button",
      id: "open-talk",
      "aria-label": TITLE,
      "aria-haspopup": "dialog",
      onclick: () => this.#bringUp(),
    },
    icon("talk"),
    this.#count,
  );
  element = h("section", { class: "panel talk", hidden: true }, h("h2", {}, TITLE), this.#body);

  /** What a game's socket asks for, to get every line once. */
  get query() {
    return { talk: 1, talk_after: this.#cursor };
  }

  /** @param {Game} game */
  show(game) {
    this.#game = game;
    const isOver = game.status === "finished";
    const isClosed = isOver && secondsSince(game.finished_at ?? "") > OPEN_SECONDS;
    const phase = othersOf(game).length && !isClosed ? (isOver ? "after" : "during") : "";
    if (phase === this.#phase) return;
    this.#phase = phase;
    if (phase) this.#open().catch((error) => this.#failed(error));
    else this.#close();
  }

  /** @param {Line} line */
  hear(line) {
    this.#cursor = line.id;
    this.#take(line);
  }

  /** @param {Line} line */
  #take(line) {
    if (!this.#lines.add(line) || secondsSince(line.at) > FRESH_SECONDS) return;
    const seat = this.#game.seats.findIndex(({ player }) => player?.id === line.from.id);
    const isUp = this.#body.closest("dialog");
    if (!isUp || seat === this.#game.you) bubble(seat, line);
    if (!isUp && seat !== this.#game.you) this.#showUnread(this.#unread + 1);
  }

  async #open() {
    const [talk, phrases, me] = await Promise.all([
      get(PATH),
      get("/talk-phrases"),
      currentPlayer(),
    ]);
    if (!me || !this.#phase) return;
    if (talk.until) {
      this.#lines.replace(talk.results);
      this.#listenUntil(talk.until);
    }
    const reread = async () => this.#lines.replace((await get(PATH)).results);
    /** @param {{phrase?: string}} words */
    const send = async (words) => {
      const line = await post(PATH, words);
      const isMyTurn = this.#game.to_act.includes(Number(this.#game.you));
      if (words.phrase || isMyTurn) this.#body.closest("dialog")?.close();
      this.#take(line);
    };
    /** @type {(method: string, path: string, body?: object) => Promise<void>} */
    const change = (method, path, body) => request(method, path, body).then(reread);
    if (!this.#controls.firstChild) {
      fill(
        this.#controls,
        composer(me, phrases.results, talk.may_type, send),
        quietening(() => this.#game, change),
      );
    }
    this.element.hidden = false;
    byId("bell").before(this.#button);
  }

  /** @param {unknown} error */
  #failed(error) {
    explain(error);
    if (error instanceof ApiError && error.status >= 400 && error.status < 429)
      return this.#close();
    setTimeout(() => this.#open().catch((again) => this.#failed(again)), 3_000);
  }

  /**
   * A finished game has no socket of its own.
   * @param {string} until
   */
  #listenUntil(until) {
    const socket = new LastingSocket({
      path: () => apiPath("", this.query),
      onMessage: (message) => message.type === "talk" && this.hear(message),
    });
    setTimeout(() => (socket.close(), this.#close()), secondsUntil(until) * 1000);
  }

  #close() {
    this.#body.closest("dialog")?.close();
    this.element.hidden = true;
    this.#button.remove();
  }

  #bringUp() {
    this.#showUnread(0);
    openDialog(TITLE, this.#body).addEventListener("close", () => this.element.append(this.#body));
    this.#lines.scrollDown();
  }

  /** @param {number} unread */
  #showUnread(unread) {
    fill(this.#count, (this.#unread = unread));
    this.#count.hidden = !unread;
  }
}
