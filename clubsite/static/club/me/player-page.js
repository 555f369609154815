/** Another player's page. */

import { get } from "../core/api.js";
import { byId, h, setTitle } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { say } from "../core/i18n.js";
import { currentPlayer } from "../core/session.js";
import { blockButton, isBlocked } from "./blocks.js";
import { identity } from "./identity.js";
import { profile } from "./profile.js";

const place = byId("player");

load(place, async () => {
  const [player, me] = await Promise.all([get(`/players/${place.dataset.id}`), currentPlayer()]);
  setTitle(player.name);
  return [identity(player, me && (await action(player, me))), ...(await profile(player))];
});

/**
 * @param {import("../core/session.js").Player} player
 * @param {import("../core/session.js").Player} me
 */
async function action(player, me) {
  if (player.id === me.id)
    return h("a", { class: "button small", href: "/me" }, say("My page", "Моя страница"));
  return !player.deleted && blockButton(player, await isBlocked(player));
}
