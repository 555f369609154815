/** A seat at the table: who it is, how it stands, and what it has said this round. */

import { cardElement, suitElement } from "../../cards/card.js";
import { countdown } from "../../core/countdown.js";
import { h, icon } from "../../core/dom.js";
import { count, figure, say } from "../../core/i18n.js";
import { cardCount } from "../../core/names.js";
import { seatAvatar, seatLabel, seatRemark } from "../../play/seats.js";
import { arranged } from "./places.js";

/** @import { State, Thousand } from "./types.js" */

/**
 * @param {Thousand} game
 * @param {number} number
 */
export function plate(game, number) {
  const { state, seats, to_act } = game;
  return [
    h(
      "div",
      { class: `plate ${to_act.includes(number) ? "to-act" : ""}` },
      seatAvatar(game, number),
      seatLabel(game, number),
      h(
        "span",
        { class: "standing" },
        h("b", {}, figure(state.scores[number])),
        seatRemark(game, number),
      ),
      countdown(seats[number].deadline, { brief: true }),
    ),
    h("p", { class: "chips" }, saidThisRound(state, number), burdens(state, number)),
  ];
}

/**
 * A seat's cards from across the table.
 * @param {State} state
 * @param {number} number
 */
export function heldCards({ hands, hand_sizes }, number) {
  if (hands)
    return h(
      "div",
      { class: "held open" },
      arranged(hands[number]).map((card) => cardElement(card)),
    );
  const label = cardCount(hand_sizes[number]);
  const backs = Array.from({ length: hand_sizes[number] }, () =>
    cardElement(null, { decorative: true }),
  );
  return h("div", { class: "held", role: "img", "aria-label": label }, backs);
}

/**
 * Bolts, the barrel, and concessions that are yet to be paid for.
 * @param {State} state
 * @param {number} number
 */
export function burdens(state, number) {
  const [bolts, used] = [state.bolts[number], state.barrel[number]];
  const conceded = state.concessions?.[number];
  const name = count(bolts, ["bolt", "bolts"], ["болт", "болта", "болтов"]);
  return [
    bolts > 0 &&
      h(
        "span",
        { class: "chip bolts", role: "img", "aria-label": name, title: name },
        Array.from({ length: bolts }, () => icon("screw")),
      ),
    used !== null &&
      h(
        "span",
        { class: "chip barrel" },
        say(`barrel, try ${used + 1}`, `бочка, попытка ${used + 1}`),
      ),
    Boolean(conceded) &&
      h("span", { class: "chip" }, say(`conceded: ${conceded}`, `росписей: ${conceded}`)),
  ];
}

/**
 * @param {State} state
 * @param {number} number
 */
function saidThisRound(state, number) {
  /** @type {(tone: string, ...words: (Node | string)[]) => HTMLElement} */
  const chip = (tone, ...words) => h("span", { class: `chip ${tone}` }, words);
  if (number === state.dealer) return chip("", say("deals, sits out", "сдаёт, не играет"));
  if (state.phase === "auction") {
    const call = state.auction.findLast(({ seat }) => seat === number);
    return (
      call &&
      (call.bid === null ? chip("call", say("pass", "пас")) : chip("call bid", `${call.bid}`))
    );
  }
  const stake = state.contract ? say("contract", "заказ") : say("bid", "ставка");
  const tricks = state.tricks.filter(({ winner }) => winner === number).length;
  return [
    number === state.declarer && chip("bid", `${stake} ${state.contract ?? state.bid}`),
    tricks > 0 && chip("", count(tricks, ["trick", "tricks"], ["взятка", "взятки", "взяток"])),
    ...state.marriages
      .filter(({ seat }) => seat === number)
      .map(({ suit, points }) =>
        chip("", suit ? suitElement(suit) : say("aces", "тузы"), ` +${points}`),
      ),
  ];
}
