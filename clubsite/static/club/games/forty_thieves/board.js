/** The board of Forty Thieves, for a player, a spectator or a replay. */

import { cardElement } from "../../cards/card.js";
import { countdown } from "../../core/countdown.js";
import { confirmed } from "../../core/dialog.js";
import { h, icon } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { moveCount } from "../../core/names.js";
import { Region } from "../../play/region.js";
import { Handling } from "./handling.js";
import { instructions } from "./keys.js";
import { Piles, STOCK } from "./piles.js";
import { ALL_CARDS, race } from "./race.js";

/** @import { GameEvent, Mover } from "../../play/types.js" */
/** @import { Layout, Thieves } from "./types.js" */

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
const HIDDEN = say(
  "The cards stay hidden for now: seeing them would give the stock away.",
  "Карты пока скрыты: по ним можно было бы узнать порядок колоды.",
);

export class ThievesBoard {
  #mover;
  #handling;
  #game = /** @type {Thieves} */ ({});
  /** @type {Layout | null} */
  #layout = null;
  #isLookingThrough = false;

  #piles = new Piles();
  #race = new Region(h("div", { class: "race" }));
  #notice = new Region(h("div", { class: "board-notice", role: "status" }));
  #spread = new Region(h("div", { class: "spread" }));
  #tools = new Region(h("div", { class: "tools" }));

  felt = h(
    "div",
    { class: "felt thieves" },
    this.#race.element,
    this.#piles.element,
    this.#notice.element,
    this.#spread.element,
    this.#tools.element,
  );
  side = instructions();

  /** @param {Mover | null} mover */
  constructor(mover) {
    this.#mover = mover;
    this.#piles.element.hidden = true;
    this.#handling =
      mover &&
      new Handling(
        this.#piles,
        (move) => this.#send(move),
        () => mover.pending() !== null,
      );
  }

  /**
   * @param {Thieves} game
   * @param {GameEvent[]} events
   */
  show(game, events) {
    const { state } = game;
    const seat =
      game.you ?? events.find((event) => event.seat !== null)?.seat ?? game.result?.winners[0] ?? 0;
    const own = events.filter((event) => event.seat === seat);
    const layout =
      state.open_boards?.[seat] ?? (state.tableau ? /** @type {Layout} */ (state) : null);
    const isDealt = layout && (layout.moves > 0 || layout.stock > 0);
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
      () => isRace && race(game, layout && seat),
    );
    this.#drawAround();
  }

  /** @param {string} move */
  suggest(move) {
    const places = move === "draw" ? [STOCK] : move.split(">");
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
      [this.#isLookingThrough, layout?.waste],
      () => this.#isLookingThrough && layout && spreadOut(layout),
    );
    this.#tools.show(
      [layout?.moves, layout?.cards, game.legal, deadline, this.#isLookingThrough],
      () =>
        layout && [
          h(
            "p",
            { class: "score", "data-moves": layout.moves },
            h("b", {}, layout.cards),
            ` / ${ALL_CARDS} · ${moveCount(layout.moves)} `,
            countdown(deadline),
          ),
          this.#buttons(),
        ],
    );
  }

  #noticeText() {
    const { status, you, state, legal } = this.#game;
    if (!this.#layout) return HIDDEN;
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
    const looked = this.#layout?.stock_cards?.length
      ? say("Waste and stock", "Отбой и колода")
      : say("Waste", "Отбой");
    return h(
      "div",
      { class: "row" },
      legal.length > 0 &&
        button("undo", "undo", say("Undo", "Назад"), {
          "aria-disabled": !legal.includes("undo"),
          onclick: undo,
        }),
      button("look", "eye", looked, {
        "aria-expanded": this.#isLookingThrough,
        onclick: lookThrough,
      }),
      legal.length > 0 && button("resign", "flag", say("Resign", "Сдаться"), { onclick: resign }),
    );
  }
}

/**
 * The waste from its top down; and the stock, once it is no secret.
 * @param {Layout} layout
 */
function spreadOut({ waste, stock_cards }) {
  /** @type {(title: string, cards: string[]) => HTMLElement} */
  const row = (title, cards) =>
    h(
      "figure",
      {},
      h("figcaption", {}, title),
      h("div", {}, cards.length ? cards.map((card) => cardElement(card)) : say("empty", "пусто")),
    );
  return [
    row(say("The waste, from the top", "Отбой, начиная с верхней карты"), waste.toReversed()),
    stock_cards?.length
      ? row(say("The stock, from the top", "Колода, начиная с верхней карты"), stock_cards)
      : null,
  ];
}
