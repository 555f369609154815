/** Hints: when asked for, or at every turn in a guided game. */

import { get } from "../core/api.js";
import { fill, h, icon } from "../core/dom.js";
import { explain } from "../core/feedback.js";
import { checkbox } from "../core/forms.js";
import { capitalised, say } from "../core/i18n.js";
import { recall, remember } from "../core/memory.js";
import { kind } from "./kind.js";
import { peopleOf } from "./seats.js";
import { onShortcut } from "./shortcuts.js";

/** @import { Board, Game } from "./types.js" */

export class Coach {
  #game;
  #board;
  #isUnasked;
  /** What the seat sees; a hint is good until that changes. */
  #position = "";
  /** @type {((value: unknown) => void)[]} */
  #waiting = [];
  #words = h("p", { role: "status" });
  #button = h(
    "button",
    { class: "button small", onclick: () => this.#advise() },
    icon("hint"),
    h("span", {}, say("Hint", "Подсказка")),
  );
  element = h("div", { class: "coach" }, this.#button, this.#words);

  /**
   * @param {Game} game
   * @param {Board} board
   */
  constructor(game, board) {
    this.#game = game;
    this.#board = board;
    this.#isUnasked =
      recall(game.id).coached ?? (Boolean(kind.isCoached) && peopleOf(game).length === 1);
    onShortcut({ KeyH: () => this.#advise() });
  }

  /** The switch between hints on request and at every turn. */
  setting() {
    const onchange = () => {
      this.#isUnasked = !this.#isUnasked;
      remember(this.#game.id, { coached: this.#isUnasked });
      if (this.#isUnasked) this.#advise();
    };
    return checkbox(say("A hint at every turn", "Подсказка на каждом ходу"), {
      checked: this.#isUnasked,
      onchange,
    });
  }

  /** @param {Game} game */
  show(game) {
    this.#game = game;
    for (const shown of this.#waiting.splice(0)) shown(game);
    this.element.hidden = game.status !== "playing";
    this.#button.ariaDisabled = `${!game.legal.length}`;
    const position = JSON.stringify([game.legal, kind.position(game)]);
    if (position === this.#position) return;
    this.#position = position;
    fill(this.#words);
    if (this.#isUnasked && !game.forced_move) this.#advise();
  }

  async #advise() {
    const [game, position] = [this.#game, this.#position];
    if (!game.legal.length) return;
    fill(
      this.#words,
      h("span", { class: "muted", "aria-hidden": true }, say("Thinking…", "Думаем…")),
    );
    try {
      const { move, why, seq } = await get(`/games/${game.id}/hint`);
      // A page that is behind the server has asked about a position that it has yet to show.
      while (this.#game.seq < seq) await new Promise((shown) => this.#waiting.push(shown));
      if (position !== this.#position) return;
      const [first, ...rest] = kind.spell(move);
      fill(
        this.#words,
        h("b", {}, typeof first === "string" ? capitalised(first) : first, rest, ". "),
        why,
      );
      this.#board.suggest(move);
    } catch (error) {
      if (position === this.#position) fill(this.#words, explain(error));
    }
  }
}
