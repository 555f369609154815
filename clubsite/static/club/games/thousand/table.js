/** The table of Thousand, for a player, a spectator or a replay. */

import { h } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { wantsSecondTap } from "../../core/preferences.js";
import { Region } from "../../core/region.js";
import { hasLeft } from "../../play/seats.js";
import { arrowsMoveFocus } from "../../play/shortcuts.js";
import { Ahead } from "./ahead.js";
import { centre, contractStanding, roundFacts } from "./centre.js";
import { Choice } from "./choice.js";
import { controls } from "./controls.js";
import { withFlights } from "./flights.js";
import { faceDownHand, hand } from "./hand.js";
import { latestNews, newsPanel } from "./news.js";
import { placeOf } from "./places.js";
import { heldCards, plate } from "./plate.js";
import { Records } from "./records.js";

/** @import { GameEvent, Mover } from "../../play/types.js" */
/** @import { Thousand } from "./types.js" */

/** @type {(name: string, attributes?: object) => Region} */
const region = (name, attributes = {}) => new Region(h("div", { class: name, ...attributes }));

export class ThousandTable {
  #mover;
  #game = /** @type {Thousand} */ ({});
  #choice = new Choice([]);
  #ahead = new Ahead((move) => this.#makeChosen(move));
  /** @type {GameEvent | null} */
  #news = null;

  #isInUse = false; // Before that, a focus ring would look like advice.

  #facts = region("facts");
  #rivals = region("rivals");
  #centre = region("centre");
  #contract = region("contract");
  #controls = region("controls");
  #hand = region("hand", { role: "group", "aria-label": say("Hand", "Карты на руке") });
  #own = region("chair near");
  #records = new Records();

  felt = h(
    "div",
    { class: "felt thousand" },
    h(
      "div",
      { class: "top" },
      this.#records.trickButton,
      this.#facts.element,
      this.#records.sheetButton,
    ),
    this.#rivals.element,
    h("div", { class: "middle" }, this.#contract.element, this.#centre.element),
    [this.#controls, this.#hand, this.#own].map(({ element }) => element),
  );
  side = this.#records.side;

  /** @param {Mover | null} mover */
  constructor(mover) {
    this.#mover = mover;
    arrowsMoveFocus(this.#hand.element);
    arrowsMoveFocus(this.#controls.element);
    arrowsMoveFocus(this.#centre.element);
    for (const type of ["keydown", "click"])
      addEventListener(type, () => (this.#isInUse = true), { once: true });
    this.felt.addEventListener("keydown", ({ key }) => key === "Escape" && this.#putBack());
  }

  /**
   * @param {Thousand} game
   * @param {GameEvent[]} events
   */
  show(game, events) {
    const legal = this.#mover ? game.legal : [];
    const isNewTurn = `${legal}` !== `${this.#choice.legal}` || events.some((event) => event.by);
    if (isNewTurn) this.#choice = new Choice(legal);
    this.#game = game;
    this.#readNews(events);
    this.#ahead.follow(game);
    this.felt.hidden = Boolean(this.#mover) && game.status === "finished";
    withFlights(this.felt, events, () => this.#draw());
    this.#records.show(game);
    if (isNewTurn) this.#offerFocus();
  }

  /** @param {string} move */
  suggest(move) {
    this.#choice.suggested = move;
    this.#draw();
  }

  answered() {
    this.#draw();
    this.#offerFocus();
  }

  /** @param {GameEvent[]} events */
  #readNews(events) {
    this.#news = latestNews(this.#mover && this.#news, events, this.#game);
    if (!this.#mover && events[0]?.type === "game_finished" && this.#game.state.last_round) {
      this.#news = { ...events[0], type: "round_scored", data: this.#game.state.last_round };
    }
  }

  #draw() {
    const game = this.#game;
    const { state, seats, to_act } = game;
    const [choice, near, pending] = [this.#choice, game.you ?? 0, this.#mover?.pending() ?? null];
    const turn = this.#turn();
    const ahead = turn.ahead && [turn.ahead.move];
    this.felt.dataset.seats = `${seats.length}`;
    this.felt.classList.toggle("my-turn", choice.legal.length > 0 && !pending && !game.forced_move);
    this.#own.element.dataset.seat = `${near}`;

    this.#facts.show(state, () => roundFacts(game));
    this.#rivals.show([state, seats, to_act, near], () =>
      seats.map((_, step) => step > 0 && this.#chair((near + step) % seats.length)),
    );
    this.#own.show([state, seats, to_act, near], () => plate(game, near));
    this.#contract.show([state, near], () => contractStanding(game));
    const talons = state.phase === "talon" && choice;
    this.#centre.show(
      [
        state.phase,
        state.talon,
        state.talons,
        talons,
        state.trick,
        state.tricks,
        near,
        this.#news?.seq,
      ],
      () => (this.#news ? newsPanel(game, this.#news, () => this.#putNewsAway()) : centre(turn)),
    );
    const people = seats.map((seat) => seat.player);
    this.#controls.show(
      [choice, ahead, game.forced_move, to_act, state.phase, state.deal, people],
      () => controls(turn),
    );
    const cards = state.hand ?? state.hands?.[near];
    this.#hand.show([cards, state.hand_sizes[near], choice, ahead, state.phase, pending], () =>
      cards?.length
        ? hand(cards, turn, pending, (card, isRepeated) => this.#touched(card, isRepeated))
        : faceDownHand(state.hand_sizes[near]),
    );
  }

  /** @param {number} seat */
  #chair(seat) {
    const attributes = { class: `chair ${placeOf(this.#game, seat)}`, "data-seat": seat };
    return h("div", attributes, heldCards(this.#game.state, seat), plate(this.#game, seat));
  }

  /** @returns {import("./turn.js").Turn} */
  #turn() {
    const game = this.#game;
    const isSeated = this.#mover && game.you !== null && !hasLeft(game);
    return {
      game,
      choice: this.#choice,
      ahead: isSeated ? this.#ahead : null,
      send: (move) => this.#send(move),
      redraw: () => this.#draw(),
    };
  }

  #putNewsAway() {
    this.#news = null;
    this.#draw();
    this.#offerFocus();
  }

  /**
   * @param {string} card
   * @param {boolean} isRepeated The second half of a double click, which is no new choice.
   */
  #touched(card, isRepeated) {
    const { game, choice, ahead } = this.#turn();
    const move = `play ${card}`;
    const isConfirming = choice.picked.includes(card) && !choice.allows(`marry ${card}`);
    if (!ahead || this.#mover?.pending()) return;
    if (choice.toPartWith) return this.#pick(card);
    if (game.state.phase !== "play" || (isRepeated && !isConfirming)) return;
    const isMyMove = game.forced_move ? game.forced_move === move : choice.legal.length > 0;
    if (isMyMove) ahead.drop();
    const needsAnother = wantsSecondTap() && !isConfirming && ahead.move !== move;
    if (choice.allows(`marry ${card}`) || (needsAnother && (choice.allows(move) || !isMyMove)))
      return this.#pick(card);
    choice.picked = [];
    if (isMyMove) return this.#send(move); // Even if it is not legal: the refusal names the rule.
    ahead.toggle(move);
    this.#draw();
  }

  /** @param {string} card */
  #pick(card) {
    const choice = this.#choice;
    choice.toggle(card);
    this.#draw();
    if (choice.picked.length >= (choice.toPartWith || 1)) this.#focus(".button.gold");
  }

  /**
   * A card that could declare a marriage is not led without asking.
   * @param {string} move
   */
  #makeChosen(move) {
    const [, card] = move.split(" ");
    if (this.#choice.allows(`marry ${card}`)) this.#pick(card);
    else this.#send(move);
  }

  #putBack() {
    const [card] = this.#choice.picked;
    const wasUnfolded = this.#choice.showsAllSums;
    this.#choice.picked = [];
    this.#choice.showsAllSums = false;
    this.#ahead.drop();
    this.#draw();
    this.#focus(`[data-key="${wasUnfolded ? "more" : card}"]`);
  }

  /** @param {string} move */
  #send(move) {
    this.#news = null;
    this.#ahead.drop();
    this.#mover?.send(move, this.#game.seq);
    this.#draw();
  }

  /** Brings the keyboard to the turn's first answer, unless it is busy elsewhere on the page. */
  #offerFocus() {
    const focused = document.activeElement;
    const isFree = focused === document.body || this.felt.contains(focused);
    if (!this.#isInUse || !isFree || focused?.matches(".hand .barred")) return;
    [".playable", ".button.gold", "[data-key=pass]", "button.pair"].some((one) => this.#focus(one));
  }

  /** @param {string} selector */
  #focus(selector) {
    const target = this.felt.querySelector(selector);
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
    return target !== null;
  }
}
