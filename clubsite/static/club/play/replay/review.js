/** The game's review: asking for it, waiting for it, and its notes. */

import { ApiError, get, post } from "../../core/api.js";
import { fill, h, icon } from "../../core/dom.js";
import { explain } from "../../core/feedback.js";
import { actionButton } from "../../core/forms.js";
import { say } from "../../core/i18n.js";
import { recall, remember } from "../../core/memory.js";
import { ensurePlayer } from "../../core/session.js";
import { apiPath } from "../address.js";
import { kind } from "../kind.js";
import { seatLabel } from "../seats.js";

/** @import { Game } from "../types.js" */
/** @typedef {import("club-api").ReviewNote} Note */
/** @typedef {import("club-api").Review} Findings */

const POLL_MS = 700;

/** @type {Record<string, string>} */
const VERDICTS = {
  winnable: say("This deal could be won.", "Этот расклад сходится."),
  lost: say("This deal could not be won.", "Этот расклад не сходится."),
  unknown: say(
    "No win was found for this deal, though there may be one.",
    "Решение не найдено, хотя оно может существовать.",
  ),
};

export class Review {
  #game;
  #listener;
  #body = h("div", { class: "stack small", "aria-live": "polite" });
  element = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, say("Review", "Разбор")),
    this.#body,
  );

  /**
   * @param {Game} game
   * @param {{noted: (notes: Note[]) => void, chosen: (note: Note) => void}} listener
   */
  constructor(game, listener) {
    this.#game = game;
    this.#listener = listener;
    if (recall(game.id).reviewed) this.#poll();
    else this.#offer(null);
  }

  /** @param {string | null} trouble */
  #offer(trouble) {
    const start = async () => {
      await ensurePlayer();
      this.#show(await post(apiPath("/review")));
      remember(this.#game.id, { reviewed: true });
    };
    fill(
      this.#body,
      trouble && h("p", { class: "note bad" }, trouble),
      actionButton([icon("hint"), say("Find the costly moves", "Найти ошибки")], start),
    );
  }

  async #poll() {
    try {
      this.#show(await get(apiPath("/review")));
    } catch (error) {
      this.#offer(error instanceof ApiError && error.status === 404 ? null : explain(error));
    }
  }

  /** @param {Findings} findings */
  #show({ status, progress, notes, verdict, line }) {
    if (status === "failed") return this.#offer(say("The review failed.", "Разбор не удался."));
    if (status !== "done") {
      const bar = this.#body.querySelector("progress");
      if (bar) bar.value = progress;
      else
        fill(
          this.#body,
          h(
            "label",
            { class: "field" },
            say("Looking at each move…", "Разбираем ход за ходом…"),
            h("progress", { value: progress }),
          ),
        );
      setTimeout(() => this.#poll(), POLL_MS);
      return;
    }
    const links = notes.map((note) =>
      h("li", {}, h("button", { onclick: () => this.#listener.chosen(note) }, this.#title(note))),
    );
    fill(
      this.#body,
      verdict && h("p", {}, VERDICTS[verdict]),
      notes.length
        ? h("ol", { class: "steps notes" }, links)
        : h("p", {}, say("No costly move was found.", "Серьёзных ошибок не найдено.")),
      line && this.#winningLine(line),
    );
    this.#listener.noted(notes);
  }

  /** @param {Note} note */
  #title({ seat, played, cost }) {
    const price = kind.price(Math.round(cost));
    return [
      h("b", {}, seatLabel(this.#game, seat)),
      ": ",
      ...kind.spell(played),
      " ",
      h("span", { class: "badge bad" }, `−${price}`),
    ];
  }

  /** @param {string[]} line */
  #winningLine(line) {
    const title = say("A winning line", "Решение расклада");
    const moves = h(
      "ol",
      { class: "winning-line", tabindex: 0, "aria-label": title },
      line.map((move) => h("li", {}, kind.spell(move))),
    );
    return h("details", {}, h("summary", {}, title), moves);
  }

  /**
   * A note, to stand under the table at its move.
   * @param {Note} note
   */
  inPlace({ better, why }) {
    const advice = better && h("b", {}, say("Better: ", "Лучше: "), kind.spell(better), ". ");
    return h("p", { class: "note warn" }, advice, why);
  }
}
