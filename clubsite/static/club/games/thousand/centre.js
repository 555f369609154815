/** The middle of the table: the talon, or the trick. */

import { cardElement, cardName, suitElement, suitName } from "../../cards/card.js";
import { h } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { pointCount } from "../../core/names.js";
import { seatLabel, seatName } from "../../play/seats.js";
import { placeOf, playsOf } from "./places.js";

/** @import { State, Thousand } from "./types.js" */

/** @param {Thousand} game */
export function centre(game) {
  const { phase, talon, trick, tricks } = game.state;
  if (phase !== "play") return talonOf(talon);
  // A finished trick lies there until the next is led.
  const taken = trick.length ? undefined : tricks.at(-1);
  const cards = (taken ? playsOf(game, taken) : trick).map(({ seat, card }) => {
    const element = cardElement(card);
    element.classList.add(placeOf(game, seat));
    element.classList.toggle("winning", seat === taken?.winner);
    element.ariaLabel = `${seatName(game, seat)}: ${cardName(card)}`;
    return element;
  });
  return h(
    "div",
    {
      class: "trick",
      role: "group",
      "aria-label": say("Trick", "Взятка"),
      "data-winner": taken?.winner,
    },
    cards,
    taken &&
      h("p", { class: "caption" }, seatLabel(game, taken.winner), `: ${pointCount(taken.points)}`),
  );
}

/** @param {string[] | null} talon */
function talonOf(talon) {
  const cards = (talon ?? [null, null, null]).map((card) =>
    cardElement(card, { decorative: !card }),
  );
  return h(
    "figure",
    { class: "talon" },
    h("div", {}, cards),
    h("figcaption", { class: "caption" }, say("Talon", "Прикуп")),
  );
}

/**
 * The round's number, its trump, and the viewer's own count.
 * @param {State} state
 */
export function roundFacts({ round, golden, dark, phase, trump, take, cap }) {
  const trumps = trump
    ? h(
        "b",
        { class: "trump" },
        say("Trump ", "Козырь "),
        suitElement(trump),
        h("span", { "aria-hidden": true }, ` ${suitName(trump)}`),
      )
    : h("span", {}, say("No trump yet", "Козыря пока нет"));
  return [
    h("span", {}, say(`Round ${round}`, `Кон ${round}`)),
    golden && h("span", { class: "chip bid" }, say("golden", "золотой")),
    dark && h("span", { class: "chip" }, say("in the dark", "втёмную")),
    phase === "play" && trumps,
    phase === "play" && take !== null && h("span", {}, say("Taken: ", "Взято: "), h("b", {}, take)),
    phase !== "play" &&
      cap !== null &&
      h("span", {}, say("The hand's cap: ", "Потолок руки: "), h("b", {}, cap)),
  ];
}
