/** Cards' ways over the table: from a hand to the trick, and from the trick to its winner. */

import { appear, glide, sweep } from "../../play/motion.js";

const DEALING_MS = 45;

/**
 * Redraws the table, and moves each card from where it was.
 * @param {HTMLElement} felt
 * @param {import("../../play/types.js").GameEvent[]} events
 * @param {() => void} redraw
 */
export function withFlights(felt, events, redraw) {
  const cards = () => [
    ...felt.querySelectorAll(
      ".hand [data-card], .trick:not(.swept) [data-card], .held [data-card]",
    ),
  ];
  /** @param {Element} card */
  const codeOf = (card) => card.getAttribute("data-card");
  /** @param {unknown} seat */
  const chairOf = (seat) => felt.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
  const before = new Map(cards().map((card) => [card, card.getBoundingClientRect()]));
  const boxes = new Map([...before].map(([card, box]) => [codeOf(card), box]));
  const taken = felt.querySelector(".trick[data-winner]:not(.swept)");
  const talon = felt.querySelector(".talon")?.getBoundingClientRect();

  redraw();

  if (events.some(({ type }) => type === "cards_dealt")) {
    felt
      .querySelectorAll(".hand .playing-card")
      .forEach((card, index) => appear(card, index * DEALING_MS));
    return;
  }
  for (const card of cards().filter((card) => !before.has(card))) {
    const play = events.find(({ data }) => data.card === codeOf(card));
    const from = boxes.get(codeOf(card)) ?? (play ? chairOf(play.seat) : talon);
    if (from) glide(card, from);
  }
  const winner =
    taken && !taken.isConnected && events.length > 0 && chairOf(taken.getAttribute("data-winner"));
  if (winner) {
    taken.classList.add("swept");
    taken.ariaHidden = "true";
    felt.querySelector(".centre")?.prepend(taken);
    sweep(taken, winner);
  }
}
