/** What the table asks of the player, and the buttons that answer. */

import { cardLabel, suitElement } from "../../cards/card.js";
import { confirmed } from "../../core/dialog.js";
import { h } from "../../core/dom.js";
import { count, say } from "../../core/i18n.js";
import { seatLabel } from "../../play/seats.js";
import { spell } from "./narration.js";
import { playersFrom } from "./places.js";

/** @import { Choice } from "./choice.js" */
/** @import { Thousand } from "./types.js" */

/**
 * @typedef {object} Turn
 * @property {Thousand} game
 * @property {Choice} choice
 * @property {(move: string) => void} send
 * @property {() => void} redraw
 */

const DOING = {
  auction: say("is bidding", "торгуется"),
  discard: say("is discarding", "делает снос"),
  contract: say("is naming the contract", "выбирает заказ"),
  play: say("is to play", "ходит"),
};

const CONCEDING = {
  title: say("Concede the round?", "Расписать кон?"),
  text: say(
    "You lose your contract without playing, and the others gain points.",
    "Вы теряете заказ без розыгрыша, а соперники получают очки.",
  ),
  yes: say("Concede", "Расписать"),
};

/** @param {Turn} turn */
export function controls(turn) {
  const { game, choice } = turn;
  if (!choice.legal.length) {
    const doing = game.to_act.map((seat) => [
      seatLabel(game, seat),
      ` ${DOING[game.state.phase]}…`,
    ]);
    return h("p", { class: "prompt idle" }, doing);
  }
  const { prompt, buttons } = question(turn);
  const isAsked = choice.picked.length > 0 && !choice.toPartWith;
  const concede = async () => (await confirmed(CONCEDING)) && turn.send("concede");
  return [
    h("p", { class: "prompt", id: "prompt" }, prompt),
    h(
      "div",
      { class: "answers", role: "group", "aria-labelledby": "prompt" },
      buttons,
      moveButton(turn, "redeal", { class: "button quiet small" }),
      !isAsked && moveButton(turn, "concede", { class: "button quiet small", onclick: concede }),
    ),
  ];
}

/**
 * @param {Turn} turn
 * @returns {{prompt: string | (Node | string)[], buttons?: (HTMLElement | null)[]}}
 */
function question(turn) {
  const { game, choice } = turn;
  const { phase, trick, barrel, winning_contract } = game.state;
  if (choice.allows("look")) {
    const buttons = [moveButton(turn, "look", { class: "button gold" }), moveButton(turn, "dark")];
    return {
      prompt: say("Bid before you see your cards?", "Сыграете, не глядя в карты?"),
      buttons,
    };
  }
  if (choice.toPartWith) return parting(turn);
  if (phase === "play") {
    if (choice.picked.length) return marriage(turn, choice.picked[0]);
    return { prompt: trick.length ? say("Your turn", "Ваш ход") : say("Your lead", "Ваш заход") };
  }
  const asked =
    phase === "auction" ? say("Your bid", "Ваша ставка") : say("Name your contract", "Ваш заказ");
  const toWin =
    barrel[game.you ?? 0] === null
      ? ""
      : say(` (${winning_contract} needed to win)`, ` (для победы нужно ${winning_contract})`);
  return { prompt: asked + toWin, buttons: [moveButton(turn, "pass"), dial(turn)] };
}

/**
 * Nothing, if the move is not legal.
 * @param {Turn} turn
 * @param {string} move
 * @param {Record<string, unknown>} [attributes]
 * @param {(Node | string)[]} [label]
 */
function moveButton({ choice, send }, move, attributes = {}, label = spell(move)) {
  if (!choice.allows(move)) return null;
  // The second half of a double click would answer the next question.
  const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && send(move);
  const usual = { class: "button", "data-key": move.split(" ")[0], onclick };
  const button = h("button", { ...usual, ...attributes }, label);
  button.classList.toggle("suggested", choice.suggested === move);
  return button;
}

/** @param {Turn} turn */
function dial(turn) {
  const { choice, redraw } = turn;
  const { sums, sum } = choice;
  if (!sums.length) return null;
  const place = sums.indexOf(sum);
  /** @type {(key: string, sign: string, name: string, index: number) => HTMLElement | false} */
  const notch = (key, sign, name, index) => {
    const onclick = () => (choice.dial(index), redraw());
    const isIdle = index === place || !(index in sums);
    return (
      sums.length > 1 &&
      h(
        "button",
        {
          class: "button notch",
          "data-key": key,
          "aria-label": name,
          "aria-disabled": isIdle,
          onclick,
        },
        sign,
      )
    );
  };
  const most = sums.at(-1);
  return h(
    "div",
    { class: "dial" },
    notch("less", "−", say("Less", "Меньше"), place - 1),
    moveButton(turn, `${choice.offered("bid", "contract")} ${sum}`, { class: "button gold" }),
    notch("more", "+", say("More", "Больше"), place + 1),
    choice.offered("contract") &&
      sums.length > 2 &&
      notch("most", `${most}`, say(`The most: ${most}`, `Наибольший: ${most}`), sums.length - 1),
  );
}

/** @param {Turn} turn */
function parting(turn) {
  const { game, choice } = turn;
  const { picked, parting, toPartWith } = choice;
  const word = choice.offered("discard", "give") ?? "";
  const button = parting
    ? moveButton(turn, parting, { class: "button gold" })
    : h(
        "button",
        { class: "button", disabled: true },
        spell(word),
        ` (${picked.length}/${toPartWith})`,
      );
  if (word === "discard") {
    const cards = count(toPartWith, ["card", "cards"], ["карту", "карты", "карт"]);
    return {
      prompt: say(`Choose ${cards} to discard`, `Выберите ${cards} для сноса`),
      buttons: [button],
    };
  }
  const receivers = playersFrom(game, game.you ?? 0).slice(1);
  const gifts = receivers.map((seat, index) =>
    h(
      "span",
      { class: "gift" },
      picked[index] ? cardLabel(picked[index]) : "?",
      " → ",
      seatLabel(game, seat),
    ),
  );
  return {
    prompt: picked.length
      ? gifts
      : say("Choose a card for each opponent", "Выберите по карте для соперников"),
    buttons: [button],
  };
}

/**
 * @param {Turn} turn
 * @param {string} card
 */
function marriage(turn, card) {
  const declare =
    card[0] === "A"
      ? [say("Declare four aces", "Объявить тузы")]
      : [say("Declare marriage ", "Объявить "), suitElement(card[1])];
  return {
    prompt: [cardLabel(card), say(": declare the marriage?", ": объявить марьяж?")],
    buttons: [
      moveButton(turn, `marry ${card}`, { class: "button gold" }, declare),
      moveButton(turn, `play ${card}`, {}, [say("Just lead", "Просто сыграть")]),
    ],
  };
}
