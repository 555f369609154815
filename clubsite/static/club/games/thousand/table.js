/** The table of Thousand, for a player, a spectator or a replay. */

import { h, icon } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { Region } from "../../core/region.js";
import { seatLabel } from "../../play/seats.js";
import { arrowsMoveFocus } from "../../play/shortcuts.js";
import { centre, roundFacts } from "./centre.js";
import { Choice } from "./choice.js";
import { controls } from "./controls.js";
import { withFlights } from "./flights.js";
import { faceDownHand, hand } from "./hand.js";
import { narrate } from "./narration.js";
import { placeOf } from "./places.js";
import { heldCards, plate } from "./plate.js";
import { cardsSeen, roundSummary, scoreSheet } from "./sheet.js";

/** @import { GameEvent, Mover } from "../../play/types.js" */
/** @import { Thousand } from "./types.js" */

/** @type {(name: string, attributes?: object) => Region} */
const region = (name, attributes = {}) => new Region(h("div", { class: name, ...attributes }));

export class ThousandTable {
  #mover;
  #game = /** @type {Thousand} */ ({});
  #choice = new Choice([]);
  /** A round's score or a redeal, which covers the talon until it is put away. @type {GameEvent | null} */
  #news = null;

  #isInUse = false; // Before that, a focus ring would look like advice.

  #facts = region("facts");
  #rivals = region("rivals");
  #centre = region("centre");
  #controls = region("controls");
  #hand = region("hand", { role: "group", "aria-label": say("Hand", "Карты на руке") });
  #own = region("chair near");
  #sheet = region("panel");
  #seen = region("panel cards-seen");
  #lastRound = new Region(h("details", { class: "panel" }));

  felt = h(
    "div",
    { class: "felt thousand" },
    [this.#facts, this.#rivals, this.#centre, this.#controls, this.#hand, this.#own].map(
      ({ element }) => element,
    ),
  );
  side = h(
    "div",
    { class: "contents" },
    this.#sheet.element,
    this.#seen.element,
    this.#lastRound.element,
  );

  /** @param {Mover | null} mover */
  constructor(mover) {
    this.#mover = mover;
    arrowsMoveFocus(this.#hand.element);
    arrowsMoveFocus(this.#controls.element);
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
    this.felt.hidden = Boolean(this.#mover) && game.status === "finished";
    withFlights(this.felt, events, () => this.#draw());
    this.#drawSide();
    if (isNewTurn) this.#offerFocus();
  }

  /** @param {string} move */
  suggest(move) {
    this.#choice.suggest(move);
    this.#draw();
  }

  answered() {
    this.#draw();
    this.#offerFocus();
  }

  /** @param {GameEvent[]} events */
  #readNews(events) {
    if (!this.#mover) this.#news = null;
    for (const event of events) {
      if (event.type === "round_scored" || event.type === "redeal_claimed") this.#news = event;
      else if (
        event.type === "card_played" ||
        (event.type === "talon_taken" && !this.#game.state.golden)
      )
        this.#news = null;
    }
    if (!this.#mover && events[0]?.type === "game_finished" && this.#game.state.last_round) {
      this.#news = { ...events[0], type: "round_scored", data: this.#game.state.last_round };
    }
  }

  #draw() {
    const game = this.#game;
    const { state, seats, to_act } = game;
    const [choice, near, pending] = [this.#choice, game.you ?? 0, this.#mover?.pending() ?? null];
    this.felt.dataset.seats = `${seats.length}`;
    this.felt.classList.toggle("my-turn", choice.legal.length > 0 && !pending);
    this.#own.element.dataset.seat = `${near}`;

    this.#facts.show(state, () => roundFacts(state));
    this.#rivals.show([state, seats, to_act, near], () =>
      seats.map((_, step) => step > 0 && this.#chair((near + step) % seats.length)),
    );
    this.#own.show([state, seats, to_act, near], () => plate(game, near));
    this.#centre.show(
      [state.phase, state.talon, state.trick, state.tricks, near, this.#news?.seq],
      () => this.#drawCentre(),
    );
    this.#controls.show([choice, to_act, state.phase, seats.map((seat) => seat.player)], () =>
      controls({ game, choice, send: (move) => this.#send(move), redraw: () => this.#draw() }),
    );
    const cards = state.hand ?? state.hands?.[near];
    this.#hand.show([cards, state.hand_sizes[near], choice, pending], () =>
      cards?.length
        ? hand(cards, choice, pending, (card) => this.#touched(card))
        : faceDownHand(state.hand_sizes[near]),
    );
  }

  /** @param {number} seat */
  #chair(seat) {
    const attributes = { class: `chair ${placeOf(this.#game, seat)}`, "data-seat": seat };
    return h("div", attributes, heldCards(this.#game.state, seat), plate(this.#game, seat));
  }

  #drawCentre() {
    const [game, news] = [this.#game, this.#news];
    if (!news) return centre(game);
    const isScore = news.type === "round_scored";
    const onclick = () => ((this.#news = null), this.#draw(), this.#offerFocus());
    return h(
      "section",
      { class: "panel news" },
      h(
        "h2",
        {},
        isScore
          ? say(`Round ${news.data.round}`, `Кон ${news.data.round}`)
          : say("Redeal", "Пересдача"),
      ),
      h(
        "button",
        { class: "button quiet small", "aria-label": say("Close", "Закрыть"), onclick },
        icon("close"),
      ),
      isScore
        ? roundSummary(game, /** @type {import("./types.js").Summary} */ (news.data))
        : h("p", {}, h("b", {}, seatLabel(game, news.seat)), " ", narrate(news)),
    );
  }

  #drawSide() {
    const game = this.#game;
    const { sheet, scores, last_round, last_trick, talon, discard, given, phase } = game.state;
    const names = game.seats.map((seat) => seat.player);
    this.#sheet.show([sheet, scores, names], () => scoreSheet(game));
    this.#seen.show([last_trick, talon, discard, given, phase], () => cardsSeen(game));
    this.#lastRound.show(
      [last_round, names],
      () =>
        last_round && [
          h(
            "summary",
            {},
            say(`Round ${last_round.round} in detail`, `Кон ${last_round.round} подробно`),
          ),
          roundSummary(game, last_round),
        ],
    );
    if (game.status === "finished") this.#lastRound.element.setAttribute("open", "");
  }

  /** @param {string} card */
  #touched(card) {
    const choice = this.#choice;
    if (this.#mover?.pending()) return;
    if (choice.toPartWith || choice.allows(`marry ${card}`)) {
      choice.toggle(card);
      this.#draw();
      if (choice.picked.length >= (choice.toPartWith || 1)) this.#focus(".button.gold");
    } else if (choice.offered("play")) {
      choice.picked = [];
      this.#send(`play ${card}`); // Even if it is not legal: the refusal names the rule.
    }
  }

  #putBack() {
    const [card] = this.#choice.picked;
    this.#choice.picked = [];
    this.#draw();
    this.#focus(`[data-key="${card}"]`);
  }

  /** @param {string} move */
  #send(move) {
    this.#news = null;
    this.#mover?.send(move, this.#game.seq);
    this.#draw();
  }

  /** Brings the keyboard to the turn's first answer, unless it is busy elsewhere on the page. */
  #offerFocus() {
    const focused = document.activeElement;
    const isFree = focused === document.body || this.felt.contains(focused);
    if (!this.#isInUse || !isFree || focused?.matches(".hand .barred")) return;
    this.#focus(".playable") || this.#focus(".button.gold") || this.#focus("[data-key=pass]");
  }

  /** @param {string} selector */
  #focus(selector) {
    const target = this.felt.querySelector(selector);
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
    return target !== null;
  }
}
