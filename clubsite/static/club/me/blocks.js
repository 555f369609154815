/** The players whom I have blocked. */

import { get, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { toast } from "../core/feedback.js";
import { actionButton } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { pagedList } from "../core/paged.js";
import { avatar, playerLink } from "../core/people.js";

/** @import { NameTag } from "../core/people.js" */

const MEANING = say(
  "You will never share a table or an afterword with a blocked player. They are not told.",
  "С заблокированным игроком вы не окажетесь за одним столом и не обменяетесь послесловием. Ему об этом не сообщат.",
);

export async function blockList() {
  const item = (/** @type {{player: NameTag}} */ { player }) =>
    h(
      "li",
      {},
      avatar(player),
      h("span", { class: "grow" }, playerLink(player)),
      blockButton(player, true),
    );
  const nobody = say(
    "Nobody. The button is on each player's page.",
    "Никого. Кнопка есть на странице каждого игрока.",
  );
  return [
    h("p", { class: "small muted" }, MEANING),
    pagedList(await get("/me/blocks"), item, nobody),
  ];
}

/** @param {NameTag} player */
export async function isBlocked({ id }) {
  for (let path = "/me/blocks"; path;) {
    /** @type {{results: {player: NameTag}[], next: string}} */
    const { results, next } = await get(path);
    if (results.some(({ player }) => player.id === id)) return true;
    path = next;
  }
  return false;
}

/**
 * @param {NameTag} player
 * @param {boolean} blocked
 * @param {() => unknown} [onChange]
 */
export function blockButton({ id }, blocked, onChange) {
  const label = () => (blocked ? say("Unblock", "Разблокировать") : say("Block", "Заблокировать"));
  async function toggle() {
    await request(blocked ? "DELETE" : "PUT", `/me/blocks/${id}`);
    blocked = !blocked;
    button.textContent = label();
    toast(blocked ? MEANING : say("The block is lifted.", "Блокировка снята."));
    onChange?.();
  }
  const button = actionButton(label(), toggle, { class: "button small" });
  return button;
}
