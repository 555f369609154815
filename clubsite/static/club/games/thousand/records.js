/** What a player looks back at. It stands beside the table, and on a phone one tap brings it up. */

import { get } from "../../core/api.js";
import { openDialog } from "../../core/dialog.js";
import { h, icon } from "../../core/dom.js";
import { explain } from "../../core/feedback.js";
import { say } from "../../core/i18n.js";
import { Region } from "../../core/region.js";
import { apiPath } from "../../play/address.js";
import { cardsSeen } from "./seen.js";
import { scoreSheet } from "./sheet.js";
import { roundSummary } from "./summary.js";

/** @import { Summary, Thousand } from "./types.js" */

const SHEET = say("Score sheet", "Счёт");
const LAST_TRICK = say("Last trick", "Последняя взятка");

export class Records {
  #game = /** @type {Thousand} */ ({});
  /** The summaries, from the first round. A state has only the latest. @type {(Summary | undefined)[]} */
  #rounds = [];
  #isFetching = false;

  /** Each in two: beside the table, and in its dialog. */
  #sheets = [h("div"), h("div")].map((element) => new Region(element));
  #seen = ["panel cards-seen", "cards-seen"].map((name) => new Region(h("div", { class: name })));
  #lastRound = new Region(h("details", { class: "panel" }));

  side = h(
    "div",
    { class: "contents" },
    h("div", { class: "panel" }, h("h2", {}, SHEET), this.#sheets[0].element),
    this.#seen[0].element,
    this.#lastRound.element,
  );
  trickButton = opener("trick", say("Trick", "Взятка"), LAST_TRICK, this.#seen[1]);
  sheetButton = opener("list", say("Score", "Счёт"), SHEET, this.#sheets[1]);

  /** @param {Thousand} game */
  show(game) {
    this.#game = game;
    const { sheet, last_round } = game.state;
    if (last_round) this.#rounds[sheet.length - 1] = last_round;
    if (sheet.some((_, index) => !this.#rounds[index])) this.#fetchRounds();
    this.#draw();
  }

  /** Without them the sheet still has its scores, and the next move tries again. */
  async #fetchRounds() {
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      const rounds = [];
      for (let next = apiPath("/events", { type: "round_scored" }); next;) {
        const page = await get(next);
        rounds.push(...page.results.map((/** @type {{data: Summary}} */ { data }) => data));
        next = page.next;
      }
      Object.assign(this.#rounds, rounds);
      this.#draw();
    } catch (error) {
      explain(error);
    } finally {
      this.#isFetching = false;
    }
  }

  #draw() {
    const game = this.#game;
    const { sheet, scores, last_round, last_trick, talon, discard, given, phase } = game.state;
    const names = game.seats.map((seat) => seat.player);
    const known = this.#rounds.filter(Boolean).length;
    for (const region of this.#sheets)
      region.show([sheet, scores, names, known], () => scoreSheet(game, this.#rounds));
    for (const region of this.#seen)
      region.show([last_trick, talon, discard, given, phase], () => cardsSeen(game));
    this.trickButton.disabled = !this.#seen[1].element.hasChildNodes();
    const title = say(`Round ${last_round?.round} in detail`, `Кон ${last_round?.round} подробно`);
    this.#lastRound.show(
      [last_round, names],
      () => last_round && [h("summary", {}, title), roundSummary(game, last_round)],
    );
    if (game.status === "finished") this.#lastRound.element.setAttribute("open", "");
  }
}

/** @type {(picture: string, word: string, title: string, region: Region) => HTMLButtonElement} */
function opener(picture, word, title, { element }) {
  const onclick = () => openDialog(title, element).classList.add("records");
  return h("button", { class: "glance", "aria-label": title, onclick }, icon(picture), word);
}
