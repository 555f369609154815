import { h } from "../core/dom.js";
import { language, say } from "../core/i18n.js";
import { avatar } from "../core/people.js";

/**
 * The head of a player's page.
 * @param {import("../core/session.js").Player} player
 * @param {import("../core/dom.js").Content} [action]
 */
export function identity(player, action) {
  const since = new Date(player.joined_at).toLocaleDateString(language, { dateStyle: "long" });
  const standing = player.guest
    ? say(`A guest since ${since}`, `В гостях с ${since}`)
    : say(`In the club since ${since}`, `В клубе с ${since}`);
  const about = player.deleted ? say("Has left the club", "Больше не в клубе") : standing;
  const bot = say("A bot account: a program plays. ", "Аккаунт бота: играет программа. ");
  const words = h(
    "div",
    {},
    h("h1", {}, h("bdi", {}, player.name)),
    h("p", { class: "muted" }, player.is_bot && h("strong", {}, bot), about),
  );
  return h("header", { class: "identity" }, avatar(player), words, action);
}
