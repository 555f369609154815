/** A socket that comes back by itself. */

import { shownPlayer } from "./api.js";
import { language } from "./i18n.js";

const NO_LONGER_ALLOWED = 4403;
const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 5_000;

/** @typedef {"open" | "lost" | "refused"} SocketStatus */

/**
 * @typedef {object} SocketPlan
 * @property {() => string} path Under /ws/v1. Asked at each attempt, so that `after` is fresh.
 * @property {(message: any) => void} onMessage
 * @property {(status: SocketStatus) => void} [onStatus] "refused" is final.
 */

export class LastingSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #plan;
  #failures = 0;
  #retry = 0;
  #closed = new AbortController();

  /** @param {SocketPlan} plan */
  constructor(plan) {
    this.#plan = plan;
    const { signal } = this.#closed;
    const wake = () => this.#socket ?? this.#connect();
    addEventListener("online", wake, { signal });
    addEventListener("offline", () => this.reconnect(), { signal });
    addEventListener("pagehide", () => this.close(), { signal });
    const glance = () => (this.#tellVisibility(), document.hidden || wake());
    document.addEventListener("visibilitychange", glance, { signal });
    this.#connect();
  }

  /**
   * False if it could not be sent: nothing is queued.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** Also for a socket that looks open but has stopped answering. */
  reconnect() {
    if (this.#closed.signal.aborted) return;
    this.#drop();
    const pause = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS);
    // Chance spreads the crowd that returns to a restarted server.
    this.#retry = setTimeout(() => this.#connect(), pause * (0.5 + Math.random() / 2));
    this.#plan.onStatus?.("lost");
  }

  close() {
    this.#closed.abort();
    this.#drop();
  }

  /** The club pushes and mails nothing about a page that is being looked at. */
  #tellVisibility() {
    this.send({ type: "visibility", visible: !document.hidden });
  }

  #connect() {
    this.#drop();
    const url = new URL(`/ws/v1${this.#plan.path()}`, location.origin.replace("http", "ws"));
    url.searchParams.set("lang", language);
    if (shownPlayer) url.searchParams.set("as", shownPlayer);
    const socket = (this.#socket = new WebSocket(url));
    socket.onopen = () => {
      if (document.hidden) this.#tellVisibility();
      this.#plan.onStatus?.("open");
    };
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#plan.onMessage(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      if (code !== NO_LONGER_ALLOWED) return this.reconnect();
      this.close();
      this.#plan.onStatus?.("refused");
    };
  }

  #drop() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
