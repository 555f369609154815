/** How a seat is named and shown. */

import { h, icon } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { LEVELS } from "../core/names.js";
import { avatar, nameElement, shownName } from "../core/people.js";
import { kind } from "./kind.js";

/** @import { Game, Seat } from "./types.js" */

/** @type {Record<string, string[]>} */
const BOT_NAMES = {
  novice: say(["Senya", "Dunya", "Tosha"], ["Сеня", "Дуня", "Тоша"]),
  club: say(["Foma", "Vera", "Gleb"], ["Фома", "Вера", "Глеб"]),
  master: say(["Zakhar", "Inga", "Yefim"], ["Захар", "Инга", "Ефим"]),
};

/** Which of its level's bots at the table a seat is. @type {(seats: Seat[], number: number) => number} */
const botOrdinal = (seats, number) =>
  seats.slice(0, number).filter(({ bot }) => bot === seats[number].bot).length;

/**
 * A bot's name always says that it is one.
 * @param {Game} game
 * @param {number | null} number
 */
export function seatName({ seats }, number) {
  if (number === null) return "";
  const { bot, invited, player } = seats[number];
  const person = player ?? invited;
  if (person) return shownName(person);
  if (!bot) return say("Free seat", "Свободное место");
  const ordinal = botOrdinal(seats, number);
  return `${say("Bot", "Бот")} ${BOT_NAMES[bot][ordinal] ?? ordinal + 1}`;
}

/** @type {(game: Game, number: number | null) => HTMLElement} */
export const seatLabel = (game, number) => nameElement(seatName(game, number));

/**
 * @param {Game} game
 * @param {number} number
 */
export function seatAvatar({ seats }, number) {
  const { player, bot } = seats[number];
  if (player) return avatar(player);
  if (!bot) return h("span", { class: "stand-in" }, icon("plus"));
  const hue = 205 + 115 * botOrdinal(seats, number);
  return h("span", { class: "stand-in face", style: { "--hue": hue } }, icon(`bot-${bot}`));
}

/**
 * A bot's level, or why a person is not here.
 * @param {Game} game
 * @param {number} number
 */
export function seatRemark(game, number) {
  const { bot, presence, invited } = game.seats[number];
  if (invited) return h("small", { class: "remark" }, say("invited", "ждём ответа"));
  if (bot) return h("small", { class: "remark" }, LEVELS[bot]);
  const absence = {
    here: null,
    disconnected: say("offline", "нет связи"),
    left:
      kind.botsStandIn && game.status === "playing"
        ? say("a bot plays", "играет бот")
        : say("left", "вне игры"),
  }[presence ?? "here"];
  return absence && h("small", { class: "remark absent" }, absence);
}

/** @param {Game} game */
export const peopleOf = (game) => game.seats.flatMap(({ player }) => (player ? [player] : []));

/** @param {Game} game */
export const hasLeft = ({ you, seats }) => you !== null && seats[you].presence === "left";

/**
 * The people that the viewer played with. None for a spectator.
 * @param {Game} game
 */
export function othersOf(game) {
  const { you, seats } = game;
  return you === null ? [] : peopleOf(game).filter((person) => person !== seats[you].player);
}
