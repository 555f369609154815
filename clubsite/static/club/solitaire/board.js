/** A solitaire's board, for a player, a spectator or a replay. */

import { countdown } from "../core/countdown.js";
import { confirmed } from "../core/dialog.js";
import { h, icon } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { moveCount } from "../core/names.js";
import { Region } from "../core/region.js";
import { Handling } from "./handling.js";
import { instructions } from "./keys.js";
import { Piles } from "./piles.js";
import { race } from "./race.js";

/** @import { GameEvent, Mover } from "../play/types.js" */
/** @import { Layout, Patience, Solitaire } from "./types.js" */

const RESIGNING = {
  title: say("Resign?", "Сдаться?"),
  text: say("Your board ends as it stands.", "Пасьянс закончится на этом месте."),
  yes: say("Resign", "Сдаться"),
};
const STUCK = say("No move leads anywhere now.", "Полезных ходов больше нет.");
const ENDED = say(
  "Your board has ended. The others are still playing.",
  "Ваш пасьянс окончен. Остальные ещё играют.",
);

export class SolitaireBoard {
  #patience;
  #mover;
  #handling;
  #game = /** @type {Solitaire} */ ({});
  /** @type {Layout | null} */
  #layout = null;
  #isLookingThrough = false;

  #piles;
  #race = new Region(h("div", { class: "race" }));
  #notice = new Region(h("div", { class: "board-notice", role: "status" }));
  #spread = new Region(h("div", { class: "spread" }));
  #tools = new Region(h("div", { class: "tools" }));

  /**
   * @param {Patience} patience
   * @param {Mover | null} mover
   */
  constructor(patience, mover) {
    this.#patience = patience;
    this.#mover = mover;
    this.#piles = new Piles(patience);
    this.felt = h(
      "div",
      { class: `felt solitaire ${patience.look}`, style: { "--columns": patience.columns } },
      [this.#race, this.#piles, this.#notice, this.#spread, this.#tools].map(
        ({ element }) => element,
      ),
    );
    this.side = instructions(patience);
    this.#piles.element.hidden = true;
    this.#handling =
      mover &&
      new Handling(
        patience,
        this.#piles,
        (move) => this.#send(move),
        () => mover.pending() !== null,
      );
  }

  /**
   * @param {Solitaire} game
   * @param {GameEvent[]} events
   */
  show(game, events) {
    const { state } = game;
    const seat =
      game.you ?? events.find((event) => event.seat !== null)?.seat ?? game.result?.winners[0] ?? 0;
    const own = events.filter((event) => event.seat === seat);
    const layout =
      state.open_boards?.[seat] ?? (state.tableau ? /** @type {Layout} */ (state) : null);
    const isDealt = layout && (layout.moves > 0 || layout.tableau.some((pile) => pile.length));
    [this.#game, this.#layout] = [game, isDealt ? layout : null];

    this.felt.hidden = !isDealt && game.status === "finished" && Boolean(this.#mover);
    this.#piles.element.hidden = !this.#layout;
    if (this.#layout) this.#piles.show(this.#layout, own);
    if (own.some((event) => event.by)) this.suggest("");
    this.#handling?.offer(game.legal);
    this.side.hidden = !this.#mover || !game.legal.length;
    const isRace = game.seats.length > 1 || !layout;
    this.#race.show(
      [state.boards, game.seats, game.closes_at, seat],
      () => isRace && race(this.#patience, game, layout && seat),
    );
    this.#drawAround();
  }

  /** @param {string} move */
  suggest(move) {
    const { corners } = this.#patience;
    const tapped = Object.keys(corners).filter((place) => corners[place].move === move);
    const [source, target, length] = move.split(/[>*]/);
    const places = [source, target, ...tapped];
    this.#piles.mark("advised", length ? this.#piles.lastCards(source, Number(length)) : []);
    for (const element of this.felt.querySelectorAll("[data-place], [data-key]")) {
      const name = element.getAttribute("data-place") ?? element.getAttribute("data-key");
      element.classList.toggle("suggested", places.includes(name ?? ""));
    }
  }

  answered() {
    this.felt.ariaBusy = null;
    this.#piles.putBack();
  }

  /** @param {string} move */
  #send(move) {
    this.felt.ariaBusy = "true";
    this.#mover?.send(move, this.#game.seq);
  }

  #drawAround() {
    const [game, layout] = [this.#game, this.#layout];
    const notice = this.#noticeText();
    const deadline = game.seats.length === 1 ? game.seats[0].deadline : null;
    this.#notice.show(notice, () => notice && h("p", { class: "note warn" }, notice));
    this.#spread.show(
      [this.#isLookingThrough && layout],
      () => this.#isLookingThrough && layout && this.#patience.spread?.draw(layout),
    );
    this.#tools.show(
      [layout?.moves, layout?.cards, game.legal, deadline, this.#isLookingThrough],
      () =>
        layout && [
          h(
            "p",
            { class: "score", "data-moves": layout.moves },
            h("b", {}, layout.cards),
            ` / ${this.#patience.allCards} · ${moveCount(layout.moves)} `,
            countdown(deadline),
          ),
          this.#buttons(),
        ],
    );
  }

  #noticeText() {
    const { status, you, state, legal } = this.#game;
    if (!this.#layout) return this.#patience.hidden;
    if (!this.#mover || status !== "playing") return null;
    if (you !== null && state.boards[you].ended) return ENDED;
    const wayOut = legal.includes("undo")
      ? say("Undo a move, or resign.", "Отмените ход или сдайтесь.")
      : say("All that is left is to resign.", "Остаётся сдаться.");
    return this.#layout.stuck ? `${STUCK} ${wayOut}` : null;
  }

  #buttons() {
    const legal = this.#mover ? this.#game.legal : [];
    /** @type {(key: string, picture: string, label: string, attributes: object) => HTMLElement} */
    const button = (key, picture, label, attributes) =>
      h("button", { class: "button small", "data-key": key, ...attributes }, icon(picture), label);
    const lookThrough = () => {
      this.#isLookingThrough = !this.#isLookingThrough;
      this.#drawAround();
    };
    const resign = async () => (await confirmed(RESIGNING)) && this.#handling?.move("resign");
    const undo = () => this.#handling?.move("undo");
    const looked = this.#layout && this.#patience.spread?.label(this.#layout);
    return h(
      "div",
      { class: "row" },
      legal.length > 0 &&
        button("undo", "undo", say("Undo", "Назад"), {
          "aria-disabled": !legal.includes("undo"),
          onclick: undo,
        }),
      looked &&
        button("look", "eye", looked, {
          "aria-expanded": this.#isLookingThrough,
          onclick: lookThrough,
        }),
      legal.length > 0 && button("resign", "flag", say("Resign", "Сдаться"), { onclick: resign }),
    );
  }
}
