/** `/g/ID/replay?seq=N&seat=K`: any game, step by step. */

import { get } from "../core/api.js";
import { fill, h, icon } from "../core/dom.js";
import { toastError } from "../core/feedback.js";
import { actionButton, field } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { apiPath, pagePath } from "./address.js";
import { closedDoor, knock } from "./closed-door.js";
import { fairDeal } from "./finish/fair-deal.js";
import { passOn } from "./finish/sharing.js";
import { allEvents } from "./history.js";
import { kind, loadKind } from "./kind.js";
import { positionAt } from "./replay/positions.js";
import { Review } from "./replay/review.js";
import { StepList, stepWords } from "./replay/step-list.js";
import { stepAt, stepsOf } from "./replay/steps.js";
import { Transport } from "./replay/transport.js";
import { seatName } from "./seats.js";
import { rulesInForce, schoolLinks } from "./terms.js";

/** @import { Game, GameEvent } from "./types.js" */

const SETTLE_MS = 350;

class Replay {
  #game;
  /** The events as each view has them. @type {Map<number | null, GameEvent[]>} */
  #events = new Map();
  #board;
  #review;
  /** The seat whose view it is, or null for all that may be seen. @type {number | null} */
  #seat = null;
  /** @type {import("./replay/steps.js").Step[]} */
  #steps = [];
  /** @type {import("./replay/review.js").Note[]} */
  #notes = [];
  #index = 0;
  #isFetching = false;
  #settling = 0;

  #transport = new Transport((index) => this.#go(index));
  #list = new StepList();
  #caption = h("div", { class: "step-caption", role: "status" });
  #views = h("select", { onchange: () => this.look(this.#views.value, this.#seq) });

  /**
   * @param {Game} game
   * @param {GameEvent[]} events
   */
  constructor(game, events) {
    const isOpen = game.fair_deal.seed !== null;
    this.#game = game;
    this.#events.set(null, events);
    this.#board = kind.board(null);
    this.#review = isOpen
      ? new Review(game, {
          noted: (notes) => ((this.#notes = notes), this.look(this.#views.value, this.#seq)),
          chosen: ({ seat, seq }) => {
            this.look(this.#seat === null ? "" : `${seat}`, seq);
            this.#showTable();
          },
        })
      : null;
    const seats = isOpen && game.seats.length > 1 ? [...game.seats.keys()] : [];
    fill(
      this.#views,
      h("option", { value: "" }, say("All cards open", "Все карты открыты")),
      seats.map((seat) => h("option", { value: seat }, seatName(game, seat))),
    );
    const stage = h(
      "div",
      { class: "stage" },
      this.#board.felt,
      h("div", { class: "replay-controls" }, this.#caption, this.#transport.element),
    );
    const side = h(
      "div",
      { class: "side" },
      this.#about(seats.length > 0),
      this.#review?.element,
      this.#list.element,
      this.#board.side,
      isOpen && fairDeal(game),
    );
    this.element = h("div", { class: "table replay" }, stage, side);
  }

  /**
   * @param {string} view A seat's number; anything else opens all the cards.
   * @param {number} seq
   */
  async look(view, seq) {
    this.#views.value = view;
    if (this.#views.selectedIndex < 0) this.#views.value = "";
    const chosen = this.#views.value;
    const seat = chosen ? Number(chosen) : null;
    const events = this.#events.get(seat) ?? (await allEvents(seat).catch(toastError));
    if (!events || chosen !== this.#views.value) return;
    this.#events.set((this.#seat = seat), events);
    // In a race, one seat's view holds nothing of the others' moves.
    const watched = kind.hasOwnBoards ? (seat ?? (this.#review ? null : this.#game.you)) : null;
    this.#steps = stepsOf(events, kind.chapters).filter(
      (step) => watched === null || step.seat === null || step.seat === watched,
    );
    const noted = new Set([...this.#steps.keys()].filter((index) => this.#notesOn(index).length));
    this.#list.show(
      this.#game,
      this.#steps,
      noted,
      (index) => (this.#transport.stop(), this.#go(index)),
    );
    this.#go(stepAt(this.#steps, seq));
  }

  /** On a phone the notes are below the table, and one that is shown needs the header's room. */
  #showTable() {
    const isBeside = matchMedia("(width >= 60rem)").matches;
    scrollTo(0, isBeside ? 0 : this.element.offsetTop);
  }

  get #seq() {
    return this.#steps[this.#index]?.seq ?? 0;
  }

  /** @param {number} index */
  #notesOn(index) {
    // A note on another seat's move names cards that this one did not see.
    return this.#notes
      .filter((note) => this.#seat === null || note.seat === this.#seat)
      .filter((note) => this.#steps[index].events.some(({ seq }) => seq === note.seq));
  }

  /** @param {boolean} hasViews */
  #about(hasViews) {
    const game = this.#game;
    return h(
      "section",
      { class: "panel stack about" },
      h("h1", {}, `${kind.title}: ${say("replay", "повтор")}`),
      hasViews && field(say("Whose view", "Чьими глазами"), this.#views),
      rulesInForce(game),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button small", href: pagePath() }, say("To the game", "К партии")),
        actionButton(
          [icon("link"), say("Link to this move", "Ссылка на ход")],
          () => passOn(game, this.#address),
          { class: "button small" },
        ),
      ),
      schoolLinks(game),
    );
  }

  get #address() {
    return pagePath("/replay", { seq: this.#seq, seat: this.#seat });
  }

  /**
   * A dragged slider asks for many steps, and only the last is fetched.
   * @param {number} index
   */
  async #go(index) {
    this.#index = index;
    this.#transport.aim(index, this.#steps.length);
    this.#list.mark(index);
    if (this.#isFetching) return;
    this.#isFetching = true;
    const address = this.#address;
    const position = await positionAt(this.#seq, this.#seat).catch(toastError);
    this.#isFetching = false;
    if (address !== this.#address) this.#go(this.#index);
    else if (position) this.#show(position);
    else this.#transport.stop();
  }

  /** @param {Game} position */
  #show(position) {
    const step = this.#steps[this.#index];
    const seats = position.seats.map((seat) => ({ ...seat, deadline: null }));
    const isOpenRace = kind.hasOwnBoards && this.#review && step.seat !== null;
    this.#board.show(
      { ...position, seats, closes_at: null, you: isOpenRace ? step.seat : position.you },
      step.events,
    );
    const notes = this.#notesOn(this.#index).map((note) => this.#review?.inPlace(note));
    fill(this.#caption, h("p", {}, stepWords(step, this.#game)), notes);
    clearTimeout(this.#settling); // Safari throws if the address changes too often.
    this.#settling = setTimeout(() => history.replaceState(null, "", this.#address), SETTLE_MS);
    this.#transport.arrived();
    const next = this.#steps[this.#index + 1];
    if (next) positionAt(next.seq, this.#seat);
  }
}

knock(async (root) => {
  const [game, events] = await Promise.all([get(apiPath()), allEvents()]);
  if (!events.some((event) => event.type === "cards_dealt")) {
    return fill(
      root,
      closedDoor(say("No cards were dealt at this table.", "За этим столом карты не сдавали.")),
    );
  }
  await loadKind(game.kind);
  const asked = new URLSearchParams(location.search);
  const replay = new Replay(game, events);
  fill(root, replay.element);
  await replay.look(asked.get("seat") ?? "", Number(asked.get("seq")));
});
