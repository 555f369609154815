/** How a player is shown on every page. */

import { h } from "./dom.js";
import { say } from "./i18n.js";

/** @typedef {import("club-api").NameTag} NameTag */

/**
 * A name keeps to one line, since it may be 30 wide letters with no space.
 * @param {string} name
 */
export const nameElement = (name) => h("bdi", { class: "name", title: name }, name);

/** A bot account's name says first what it is, so that no cutting can hide that. @param {NameTag} player */
export const shownName = ({ name, is_bot }) => (is_bot ? `[${say("bot", "бот")}] ${name}` : name);

/** @param {NameTag} player */
export function playerLink(player) {
  return h("a", { href: `/players/${player.id}` }, nameElement(shownName(player)));
}

/**
 * A notice is stored without names, so that a deletion leaves no trace. Its game has them.
 * @param {string} link The notice's.
 * @param {import("club-api").ListedGame[]} games
 * @param {string} [ownId]
 */
export function companyAt(link, games, ownId) {
  const seats = games.find(({ id }) => link === `/g/${id}`)?.seats ?? [];
  const others = seats.flatMap(({ player }) => (player && player.id !== ownId ? [player] : []));
  const names = others.flatMap((one, index) => [index > 0 && ", ", nameElement(shownName(one))]);
  return others.length > 0 && h("span", { class: "small players" }, names);
}

/**
 * A disc with an initial, whose colour follows from the player's id.
 * @param {NameTag} player
 */
export function avatar({ id, name }) {
  const hue = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const initial = [...name][0]?.toUpperCase();
  return h("span", {
    class: "avatar",
    "aria-hidden": true,
    "data-initial": initial,
    style: { "--hue": hue },
  });
}
