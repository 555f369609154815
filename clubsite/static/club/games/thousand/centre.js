/** The middle of the table: the talon, or the trick. */

import { cardElement, cardName, suitElement, suitName } from "../../cards/card.js";
import { h } from "../../core/dom.js";
import { outOf, say } from "../../core/i18n.js";
import { pointCount } from "../../core/names.js";
import { seatLabel, seatName } from "../../play/seats.js";
import { placeOf, playsOf } from "./places.js";
import { spell } from "./narration.js";
import { moveButton } from "./turn.js";

/** @import { Turn } from "./turn.js" */
/** @import { Thousand } from "./types.js" */

/** @param {Turn} turn */
export function centre(turn) {
  const { game } = turn;
  const { phase, talon, trick, tricks } = game.state;
  if (phase !== "play") return game.seats.length === 2 ? twoTalons(turn) : talonOf(talon);
  // A finished trick lies there until the next is led.
  const taken = trick.length ? undefined : tricks.at(-1);
  const cards = (taken ? playsOf(game, taken) : trick).map(({ seat, card }, index) => {
    const element = cardElement(card);
    element.classList.add(placeOf(game, seat));
    element.classList.toggle("winning", seat === taken?.winner);
    element.ariaLabel = `${seatName(game, seat)}: ${cardName(card)}`;
    if (index === 0) markAsLed(element);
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

/** @param {HTMLElement} card */
export function markAsLed(card) {
  card.dataset.led = say("led", "заход");
  card.ariaLabel += `, ${card.dataset.led}`;
}

/** @param {(string | null)[]} cards */
const laid = (cards) => cards.map((card) => cardElement(card, { decorative: !card }));

/** @param {string[] | null} talon */
function talonOf(talon) {
  return h(
    "figure",
    { class: "talon" },
    h("div", {}, laid(talon ?? [null, null, null])),
    h("figcaption", { class: "caption" }, say("Talon", "Прикуп")),
  );
}

/** @param {Turn} turn */
function twoTalons(turn) {
  const { talon, talons, taken } = turn.game.state;
  const piles = [1, 2].map((number) => {
    const cards = laid(talons?.[number - 1] ?? (number === taken ? talon : null) ?? [null, null]);
    const move = `take ${number}`;
    const button = { class: "pair", "data-key": `take-${number}`, "aria-label": spell(move)[0] };
    const isLeft = Boolean(taken) && number !== taken;
    return (
      moveButton(turn, move, button, cards) ??
      h("div", { class: `pair ${isLeft ? "untaken" : ""}` }, cards)
    );
  });
  const caption = taken
    ? say("The other talon goes with the last trick", "Другой прикуп уйдёт с последней взяткой")
    : say("Two talons", "Два прикупа");
  return h(
    "figure",
    { class: "talon" },
    h("div", {}, piles),
    h("figcaption", { class: "caption" }, caption),
  );
}

/**
 * How the contract stands: by the declarer's own count, or by the tricks that everybody saw.
 * @param {Thousand} game
 */
export function contractStanding(game) {
  const { phase, declarer, contract, take, tricks, marriages } = game.state;
  if (phase !== "play" || !contract) return null;
  const seen = [
    ...tricks.filter(({ winner }) => winner === declarer),
    ...marriages.filter(({ seat }) => seat === declarer),
  ].reduce((sum, { points }) => sum + points, 0);
  const isMine = declarer === game.you;
  const points = isMine ? (take ?? seen) : seen;
  const lacksDiscard = !isMine && game.seats.length > 2 && game.options.talon === "discard";
  return [
    h(
      "span",
      {},
      isMine ? say("Your contract", "Ваш заказ") : seatLabel(game, declarer),
      ": ",
      h("b", {}, outOf(points, contract)),
      lacksDiscard && say(", plus the discard", ", плюс снос"),
    ),
    h("span", {
      class: `bar ${points >= contract ? "full" : ""}`,
      style: { "--share": Math.min(1, points / contract) },
    }),
  ];
}

/**
 * The round's number, its trump, and the viewer's own count.
 * @param {Thousand} game
 */
export function roundFacts({ state, options }) {
  const { round, golden, dark, phase, trump, take, cap } = state;
  const number = outOf(round, Number(options.rounds ?? 0)) ?? round;
  const trumps = trump
    ? h(
        "b",
        { class: "trump" },
        say("Trump ", "Козырь "),
        suitElement(trump),
        h("span", { "aria-hidden": true }, ` ${suitName(trump)}`),
      )
    : h("span", {}, say("No trump", "Без козыря"));
  return [
    h("span", {}, say(`Round ${number}`, `Кон ${number}`)),
    golden && h("span", { class: "chip bid" }, say("golden", "золотой")),
    dark && h("span", { class: "chip" }, say("in the dark", "втёмную")),
    phase === "play" && trumps,
    phase === "play" && take !== null && h("span", {}, say("Taken: ", "Взято: "), h("b", {}, take)),
    phase !== "play" && cap !== null && h("span", {}, say("Cap: ", "Потолок: "), h("b", {}, cap)),
  ];
}
