/** The same table again, with the same people. */

import { get, post } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { actionButton } from "../../core/forms.js";
import { randomHex } from "../../core/hex.js";
import { listed, say } from "../../core/i18n.js";
import { banOf } from "../../core/sanction.js";
import { goToGame } from "../../core/seating.js";
import { currentPlayer } from "../../core/session.js";
import { othersOf } from "../seats.js";
import { keepFresh } from "./freshness.js";

/** @param {import("../types.js").Game} game */
export function rematch(game) {
  const path = `/games/${game.id}/rematch`;
  const others = othersOf(game);
  const offer = h("p", { class: "note good", role: "status", hidden: true });
  const start = async () => goToGame((await post(path, { entropy: randomHex() })).id);
  const label = others.length ? say("Rematch", "Реванш") : say("Play again", "Сыграть ещё");

  async function refresh() {
    /** @type {{status: string | null, seated: import("../types.js").Person[]}} */
    const { status, seated } = await get(path);
    const waiting = seated.filter(({ id }) => others.some((other) => other.id === id));
    const names = listed(waiting.map(({ name }) => name));
    const wait = waiting.length > 1 ? "ждут" : "ждёт";
    const text = say(`Waiting for a rematch: ${names}`, `Реванша ${wait} ${names}`);
    offer.hidden = status !== "waiting" || !waiting.length;
    if (offer.textContent !== text) fill(offer, text);
  }
  if (others.length) keepFresh(refresh);
  const button = actionButton(label, start, { class: "button primary" });
  currentPlayer().then((player) => (button.hidden = Boolean(banOf(player))));
  return { offer, button };
}
