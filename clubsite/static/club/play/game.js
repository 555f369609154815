/** `/g/ID`: a game from its waiting table to its card. */

import { get } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { toast } from "../core/feedback.js";
import { say } from "../core/i18n.js";
import { recall, remember } from "../core/memory.js";
import { apiPath } from "./address.js";
import { callPlayer } from "./attention.js";
import { closedDoor, knock } from "./closed-door.js";
import { kind, loadKind } from "./kind.js";
import { LinkStatus } from "./link-status.js";
import { LiveGame } from "./live-game.js";
import { atMyPace, playerKnown } from "./pace.js";
import { Pacer } from "./pacer.js";
import { Table } from "./table.js";
import { Talk } from "./talk/talk.js";
import { waitingRoom } from "./waiting.js";

/** @import { Frame, Game, GameEvent } from "./types.js" */

const SHUT_OUT = say(
  "The club has closed your connection to this game. Your notices may say why.",
  "Клуб закрыл вам доступ к этой партии. Причина может быть в уведомлениях.",
);

class GamePage {
  #scene = h("div");
  #status = new LinkStatus();
  #talk = new Talk();
  #pacer = new Pacer((frame) => this.#show(frame));
  /** @type {ReturnType<typeof waitingRoom> | undefined} */
  #waiting;
  /** @type {Table | undefined} */
  #table;
  /** The move on its way is a forced one, which is made whoever is first. */
  #racesTheClub = false;
  #shown;
  #latest;
  #live;

  /**
   * @param {HTMLElement} root
   * @param {Game} game
   */
  constructor(root, game) {
    this.#latest = this.#shown = game;
    this.#live = new LiveGame(game, {
      updated: (game, events) => this.#updated(game, events),
      talk: this.#talk,
      answered: (refusal) => this.#answered(refusal),
      linked: (link) => this.#status.linked(link),
      putOff: () => this.#status.putOff(),
      shutOut: (reason) => fill(root, closedDoor(reason ?? SHUT_OUT)),
    });
    fill(root, this.#status.element, this.#scene);
    this.#status.awaitsAnswer(this.#live.pending() !== null);
    this.#show({ game, events: [] });
    if (game.status === "playing") this.#table?.catchUp(game);
    if (game.status !== "finished") this.#live.open();
  }

  /**
   * @param {Game} game
   * @param {GameEvent[]} events
   */
  #updated(game, events) {
    const [before, update] = [this.#latest, { game, events }];
    this.#latest = game;
    if (game.status === "finished") this.#status.element.remove();
    const frames = before.status === "playing" ? kind.frames(before, update) : [update];
    this.#pacer.add(frames.map(atMyPace));
  }

  /** @param {string | null} refusal */
  #answered(refusal) {
    this.#status.awaitsAnswer(false);
    this.#table?.board.answered();
    if (refusal && !this.#racesTheClub) toast(refusal, "bad");
  }

  /** @param {Frame} frame */
  #show(frame) {
    const game = (this.#shown = frame.game);
    callPlayer(game);
    this.#talk.show(game);
    if (game.status === "waiting") {
      this.#waiting ??= this.#enter(waitingRoom(this.#live, this.#talk.element));
      this.#waiting.show(game);
    } else {
      this.#table ??= this.#enter(new Table(game, this.#mover(), this.#talk.element));
      this.#table.show(frame);
    }
  }

  /**
   * @template {{element: HTMLElement}} Scene
   * @param {Scene} scene
   */
  #enter(scene) {
    fill(this.#scene, scene.element);
    scrollTo(0, 0);
    return scene;
  }

  /** @returns {import("./types.js").Mover} */
  #mover() {
    return {
      pending: () => this.#live.pending(),
      send: (move, seen) => {
        this.#racesTheClub = move === this.#shown.forced_move;
        this.#live.send(move, seen);
        this.#status.awaitsAnswer(true);
        this.#pacer.hurry();
      },
    };
  }
}

knock(async (root) => {
  /** @type {Game} */
  const game = await get(apiPath());
  if (game.status !== "finished" && !recall(game.id).seedHash) {
    remember(game.id, { seedHash: game.fair_deal.seed_hash });
  }
  await Promise.all([loadKind(game.kind), playerKnown]);
  new GamePage(root, game);
});
