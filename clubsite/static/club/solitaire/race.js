/** How far each seat of a race has come. */

import { countdown } from "../core/countdown.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { moveCount } from "../core/names.js";
import { nameElement } from "../core/people.js";
import { seatAvatar, seatName, seatRemark } from "../play/seats.js";

/**
 * @param {import("./types.js").Patience} patience
 * @param {import("./types.js").Solitaire} game
 * @param {number | null} shown The seat whose board is on the table.
 */
export function race({ allCards, progress }, game, shown) {
  const runners = game.state.boards.map((board, seat) => {
    const { cards, moves, ended } = board;
    const name = seatName(game, seat);
    const detail = ended
      ? `${cards === allCards ? say("done", "финиш") : say("stopped", "стоп")}, ${moveCount(moves)}`
      : (progress?.(board) ?? moveCount(moves));
    return h(
      "li",
      { class: `plate ${seat === shown ? "to-act" : ""}`, "data-seat": seat },
      seatAvatar(game, seat),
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
        max: allCards,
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
