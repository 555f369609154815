/** How far each seat of a race has come. */

import { countdown } from "../../core/countdown.js";
import { h } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { moveCount } from "../../core/names.js";
import { nameElement } from "../../core/people.js";
import { seatAvatar, seatName, seatRemark } from "../../play/seats.js";

export const ALL_CARDS = 104;

/**
 * @param {import("./types.js").Thieves} game
 * @param {number | null} shown The seat whose board is on the table.
 */
export function race(game, shown) {
  const runners = game.state.boards.map(({ cards, stock, moves, ended }, seat) => {
    const name = seatName(game, seat);
    const detail = ended
      ? `${say("done", "финиш")}, ${moveCount(moves)}`
      : say(`${stock} in stock`, `в колоде ${stock}`);
    return h(
      "li",
      { class: `plate ${seat === shown ? "to-act" : ""}` },
      seatAvatar(game.seats[seat]),
      nameElement(name),
      h(
        "span",
        { class: "standing" },
        h("b", {}, cards),
        h("small", {}, detail),
        seatRemark(game, seat),
      ),
      countdown(game.seats[seat].deadline, { brief: true }),
      h("progress", {
        max: ALL_CARDS,
        value: cards,
        "aria-label": say(`${name}: cards on the foundations`, `${name}: карт в домах`),
      }),
    );
  });
  return [
    h("ul", {}, runners),
    game.closes_at &&
      h("p", {}, say("Until the race ends: ", "До конца гонки: "), countdown(game.closes_at)),
  ];
}
