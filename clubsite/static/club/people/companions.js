/** A player in a list: whether they are here, and the way to a game with them. */

import { h } from "../core/dom.js";
import { actionButton } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { ratingText } from "../core/names.js";
import { avatar, playerLink } from "../core/people.js";
import { openChallenge } from "./challenge.js";

/** @import { NameTag } from "../core/people.js" */
/** @typedef {{player: NameTag, online?: boolean, playing?: boolean, friend?: boolean, takes_challenges?: boolean, rating?: import("club-api").Rating | null}} Companion */

/**
 * @param {Companion} companion
 * @param {string} [ownId]
 */
export function companionRow(companion, ownId) {
  const { player, friend, rating } = companion;
  return h(
    "li",
    { class: "companion" },
    avatar(player),
    h(
      "span",
      { class: "grow" },
      playerLink(player),
      presenceBadge(companion),
      rating && h("span", { class: "badge" }, ratingText(rating)),
      friend && h("span", { class: "badge" }, say("friend", "друг")),
    ),
    player.id !== ownId && companion.takes_challenges !== false && challengeButton(player),
  );
}

/** @param {Companion} companion */
export function presenceBadge({ online, playing }) {
  const text = playing ? say("playing", "играет") : say("online", "в клубе");
  return online && h("span", { class: `badge ${playing ? "warn" : "good"}` }, text);
}

/** @param {NameTag} player */
export const challengeButton = (player, look = "") =>
  actionButton(say("Challenge", "Позвать"), () => openChallenge(player), {
    class: `button small ${look}`,
    "aria-haspopup": "dialog",
    "data-key": player.id,
  });
