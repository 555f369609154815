/** The page of a game that has started: its board, what stands beside it, and at last its card. */

import { get } from "../core/api.js";
import { byId, h, icon } from "../core/dom.js";
import { toast, toastError } from "../core/feedback.js";
import { actionButton, checkbox } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { prefer, wantsSound } from "../core/preferences.js";
import { playerLink } from "../core/people.js";
import { pushSwitch } from "../core/push-switch.js";
import { apiPath, pagePath } from "./address.js";
import { turnChime } from "./attention.js";
import { Coach } from "./coach.js";
import { complainButton } from "./complaint.js";
import { Journal, LINES_KEPT } from "./journal.js";
import { kind } from "./kind.js";
import { paceSwitches } from "./pace.js";
import { Region } from "../core/region.js";
import { remarks, watchRanking } from "./remarks.js";
import { leave, takeSeatBack } from "./seating.js";
import { hasLeft, othersOf, peopleOf } from "./seats.js";
import { ignoreHeldEnter } from "./shortcuts.js";
import { badges, rulesInForce, schoolLinks } from "./terms.js";

/** @import { Frame, Game, GameEvent, Mover } from "./types.js" */

export class Table {
  #journal = new Journal();
  #notice = new Region(h("div", { class: "table-notice" }));
  #controls = new Region(h("div", { class: "stack small" }));
  #badges = new Region(h("div"));
  #players = new Region(h("p", { class: "row small" }));
  #stage = h("div", { class: "stage" });
  #coach;
  #isOver = false;
  /** @type {string | null} */
  #unranked = null;
  /** @type {Frame | undefined} */
  #shown;

  /**
   * @param {Game} game
   * @param {Mover} mover
   * @param {HTMLElement} talk
   */
  constructor(game, mover, talk) {
    this.board = kind.board(mover);
    this.#coach = game.hints && game.you !== null ? new Coach(game, this.board) : null;
    this.#stage.append(this.#notice.element, this.board.felt, this.#coach?.element ?? "");
    ignoreHeldEnter(this.board.felt);
    const about = h(
      "section",
      { class: "panel stack about" },
      h("h1", {}, kind.title),
      this.#badges.element,
      rulesInForce(game),
      this.#players.element,
      this.#controls.element,
      schoolLinks(
        game,
        h("a", { href: pagePath("/replay"), target: "_blank" }, say("Replay", "Повтор")),
      ),
    );
    const side = h("div", { class: "side" }, this.board.side, talk, this.#journal.element, about);
    this.element = h("div", { class: "table" }, this.#stage, side);
    watchRanking(game, (reason) => {
      this.#unranked = reason;
      if (this.#shown) this.show({ game: this.#shown.game, events: [] });
    });
  }

  /**
   * Fills the journal with what happened before the page was opened.
   * @param {Game} game
   */
  async catchUp(game) {
    try {
      /** @type {{results: GameEvent[]}} */
      const { results } = await get(
        apiPath("/events", { after: Math.max(0, game.seq - LINES_KEPT) }),
      );
      this.#journal.addEarlier(
        game,
        results.filter((event) => event.seq <= game.seq),
      );
    } catch (error) {
      toastError(error);
    }
  }

  /** @param {Frame} frame */
  show({ game, events }) {
    this.#shown = { game, events };
    this.board.show(game, events);
    this.#coach?.show(game);
    this.#journal.add(game, events);
    const isPlaying = game.status === "playing" && game.you !== null;
    const isAway = isPlaying && hasLeft(game);
    this.#badges.show([game.status, game.closes_at], () => badges(game));
    const notices = isAway ? null : remarks(game, this.#unranked);
    this.#notice.show([isAway, notices], () =>
      isAway
        ? awayNotice(game)
        : notices?.map((text) => h("p", { class: "note small remark-line" }, text)),
    );
    this.#players.show(othersAt(game), () => othersAt(game).map(playerLink));
    this.#controls.show([isPlaying, isAway], () => isPlaying && this.#settings(game));
    if (
      isPlaying &&
      !isAway &&
      events.some((event) => event.type === "move_missed" && event.seat === game.you)
    ) {
      toast(missedMove(), "warn");
    }
    if (game.status === "finished" && !this.#isOver) this.#finish(game, events.length > 0);
  }

  /** @param {Game} game */
  #settings(game) {
    return [
      this.#coach?.setting(),
      game.seats.length > 1 && soundSwitch(),
      !kind.hasOwnBoards && paceSwitches(game),
      game.pace === "async" && pushSwitch(),
      kind.botsStandIn &&
        !hasLeft(game) &&
        actionButton(
          [icon("leave"), say("Leave the table", "Выйти из-за стола")],
          () => leave(game),
          { class: "button small" },
        ),
      othersOf(game).length > 0 && complainButton(game),
    ];
  }

  /**
   * @param {Game} game
   * @param {boolean} isNews
   */
  async #finish(game, isNews) {
    this.#isOver = true;
    const links = /** @type {HTMLTemplateElement} */ (byId("files-of-card"));
    links.replaceWith(links.content);
    const { gameCard } = await import("./finish/card.js");
    this.element.classList.add("over");
    this.#stage.prepend(gameCard(game));
    if (isNews) this.#stage.querySelector("h2")?.focus();
  }
}

/** @param {Game} game */
const othersAt = (game) =>
  peopleOf(game).filter((person) => person !== game.seats[game.you ?? -1]?.player);

function soundSwitch() {
  const label = checkbox(say("A sound when it is my turn", "Звук, когда мой ход"), {
    checked: wantsSound(),
    onchange: () => {
      prefer("sound", wantsSound() ? "off" : "on");
      turnChime();
    },
  });
  addEventListener("club:preferences", () => {
    for (const input of label.querySelectorAll("input")) input.checked = wantsSound();
  });
  return label;
}

function missedMove() {
  return kind.botsStandIn
    ? say(
        "Your time ran out, and the club moved for you.",
        "Время вышло, и клуб сделал ход за вас.",
      )
    : say(
        "Your time ran out. Miss again and again, and your board ends.",
        "Время вышло. После нескольких пропусков подряд пасьянс закончится.",
      );
}

/** @param {Game} game */
function awayNotice({ practice }) {
  const note = { class: "note warn row spread", role: "status" };
  const stake = say(
    " If you stay away, or it makes over a third of your moves, you lose the game and may lose Authority.",
    " Если он сделает больше трети ваших ходов или вы не вернётесь, партия будет проиграна и может стоить Авторитета.",
  );
  if (!kind.botsStandIn) {
    return h(
      "p",
      note,
      say("You have left, and your board has ended.", "Вы вне игры, и ваш пасьянс окончен."),
    );
  }
  return h(
    "div",
    note,
    h(
      "span",
      {},
      say("A bot is playing for you.", "За вас играет бот."),
      !practice && h("small", {}, stake),
    ),
    actionButton(say("Take my seat back", "Вернуться за стол"), takeSeatBack, {
      class: "button primary small",
    }),
  );
}
