/** What kind of table this is: its clocks and its rules. */

import { get } from "../core/api.js";
import { countdown } from "../core/countdown.js";
import { fill, h, icon } from "../core/dom.js";
import { explain, load } from "../core/feedback.js";
import { say } from "../core/i18n.js";
import { recall } from "../core/memory.js";
import { clockOf } from "../core/names.js";
import { rulesPath } from "../games/registry.js";
import { houseRules } from "../lobby/house-rules.js";
import { apiPath } from "./address.js";
import { kind } from "./kind.js";

/** @import { Game } from "./types.js" */

/** @param {Game} game */
export function badges(game) {
  /** @type {(picture: string, text: string, tone?: string) => HTMLElement} */
  const badge = (picture, text, tone = "") =>
    h("span", { class: `badge ${tone}` }, icon(picture), text);
  return h(
    "p",
    { class: "row badges" },
    game.tournament &&
      h(
        "a",
        { class: "badge", href: `/t/${game.tournament}`, target: "_blank" },
        icon("trophy"),
        say("Tournament", "Турнир"),
      ),
    game.tournament &&
      game.closes_at &&
      h("span", { class: "badge" }, say("Tour: ", "Тур: "), countdown(game.closes_at)),
    badge("clock", clockOf(game)),
    game.practice && badge("book", say("Practice: not rated", "Учебная: без рейтинга"), "warn"),
    game.practice && dealBadge(game),
    game.hints && badge("hint", say("With hints", "С подсказками")),
    game.private && badge("lock", say("Private", "Закрытая")),
    game.members_only && badge("users", say("No guests", "Без гостей")),
    game.min_authority !== null &&
      badge(
        "shield",
        say(`Authority from ${game.min_authority}`, `Авторитет от ${game.min_authority}`),
      ),
  );
}

/**
 * A deal's number would give its cards away, so until the finish only its chooser has it.
 * @param {Game} game
 */
function dealBadge({ id, status }) {
  const badge = h("span", { class: "badge", hidden: true });
  /** @param {any} setup */
  function show(setup) {
    const name = setup && kind.setup?.name(setup);
    fill(badge, name);
    badge.hidden = !name;
  }
  if (status !== "finished") show(recall(id).setup);
  else if (kind.setup)
    get(apiPath("/events")).then(({ results }) => show(results[0].data.setup), explain);
  return badge;
}

/** @param {Game} game */
export function rulesInForce(game) {
  const place = h("div", { class: "small" });
  if (Object.keys(game.house_rules).length) {
    load(place, async () => {
      const rules = await houseRules(game.kind, game.house_rules);
      return h("ul", { class: "house-rules" }, rules);
    });
  }
  return place;
}

/**
 * In another tab, since closing this one would start the clock of absence.
 * @param {Game} game
 * @param {HTMLElement} [another]
 */
export function schoolLinks(game, another) {
  return h(
    "p",
    { class: "row small links" },
    h("a", { href: rulesPath(game.kind), target: "_blank" }, say("Rules", "Правила")),
    h(
      "a",
      { href: "/school/club", target: "_blank" },
      say("How the club works", "Как устроен клуб"),
    ),
    another,
  );
}
