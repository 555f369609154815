/** One game in a list. */

import { shownPlayer } from "../core/api.js";
import { h } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { count, say } from "../core/i18n.js";
import { clockOf, dailyTitle } from "../core/names.js";
import { nameElement, playerLink } from "../core/people.js";
import { kinds } from "../games/registry.js";
import { houseRules } from "./house-rules.js";

/** @import { Content } from "../core/dom.js" */

/** @typedef {import("club-api").ListedGame} ListedGame */

/**
 * @param {ListedGame} game
 * @param {{standing?: Content, more?: Content, action: Content}} parts
 */
export function gameRow(game, { standing, more, action }) {
  const { mark, felt, title: name } = kinds[game.kind];
  const title = game.house_rules.deal === "daily" ? dailyTitle(game.kind) : name;
  return h(
    "li",
    { class: "game-row", "data-game": game.id },
    h(
      "span",
      { class: `game-mark ${felt} ${mark.length > 2 ? "long" : ""}`, "aria-hidden": true },
      mark,
    ),
    h(
      "div",
      { class: "grow" },
      h("div", { class: "row" }, h("strong", {}, title), standing, labels(game)),
      h("p", { class: "small muted" }, company(game), clockOf(game).toLowerCase()),
      more,
    ),
    action,
  );
}

/**
 * How the table differs from the club's rules, to be read before sitting down.
 * @param {{kind: string, house_rules: Record<string, unknown>}} game
 */
export function houseRulesFold({ kind, house_rules }) {
  const differences = Object.keys(house_rules).length;
  if (!differences) return null;
  const lines = h("div");
  const draw = async () => h("ul", {}, await houseRules(kind, house_rules));
  const title = count(
    differences,
    ["house rule", "house rules"],
    ["особое правило", "особых правила", "особых правил"],
  );
  return h("details", { ontoggle: () => load(lines, draw) }, h("summary", {}, title), lines);
}

/** @param {ListedGame} game */
function labels(game) {
  const texts = [
    game.tournament && say("tournament", "турнир"),
    game.practice && say("practice", "учебная"),
    game.private && say("private", "закрытая"),
    game.members_only && say("no guests", "без гостей"),
    game.min_authority !== null &&
      say(`Authority ${game.min_authority}+`, `Авторитет от ${game.min_authority}`),
  ];
  return texts.map((text) => text && h("span", { class: "badge" }, text));
}

/** @param {ListedGame} game */
function company({ seats, you }) {
  /** @type {HTMLElement[]} */
  const names = seats.flatMap(({ player, invited }, seat) => {
    const person = player ?? invited;
    if (!person || seat === you) return [];
    return [person.id === shownPlayer ? nameElement(say("you", "вы")) : playerLink(person)];
  });
  const bots = seats.filter(({ player, bot }) => bot && !player).length;
  if (you !== null) names.unshift(nameElement(say("You", "Вы")));
  if (bots) names.push(nameElement(count(bots, ["bot", "bots"], ["бот", "бота", "ботов"])));
  return names.flatMap((name, index) => [
    h("span", { class: "listed" }, name, index < names.length - 1 ? "," : " ·"),
    " ",
  ]);
}
