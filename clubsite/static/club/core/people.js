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
