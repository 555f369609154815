/** What the table asks of the player, and the buttons that answer. */

import { cardLabel, suitElement } from "../../cards/card.js";
import { confirmed } from "../../core/dialog.js";
import { h, icon } from "../../core/dom.js";
import { count, say, signed } from "../../core/i18n.js";
import { forcedOffer } from "../../play/pace.js";
import { seatLabel, seatName } from "../../play/seats.js";
import { spell } from "./narration.js";
import { playersFrom } from "./places.js";
import { sums } from "./sums.js";
import { moveButton } from "./turn.js";

/** @import { Turn } from "./turn.js" */
/** @import { Thousand } from "./types.js" */

const DOING = {
  auction: say("is bidding", "торгуется"),
  talon: say("is choosing a talon", "выбирает прикуп"),
  discard: say("is discarding", "делает снос"),
  contract: say("is naming the contract", "выбирает заказ"),
  play: say("is to play", "ходит"),
};

/** @param {Turn} turn */
export function controls(turn) {
  const { game, choice } = turn;
  if (!choice.legal.length) return waiting(turn);
  if (game.forced_move) {
    const words = say("No choice: the club moves for you…", "Выбора нет: клуб ходит за вас…");
    return h("p", { class: "prompt idle" }, words);
  }
  const { prompt, buttons } = question(turn);
  const isAsked = choice.allows(`marry ${choice.picked[0]}`);
  const concede = async () => (await confirmed(conceding(game))) && turn.send("concede");
  return [
    h("p", { class: "prompt", id: "prompt" }, prompt),
    h(
      "div",
      { class: "answers", role: "group", "aria-labelledby": "prompt" },
      buttons,
      !isAsked && moveButton(turn, "claim"),
      !isAsked && choice.isForced && forcedOffer(game),
      moveButton(turn, "redeal", { class: "button quiet small" }),
      !isAsked && moveButton(turn, "concede", { class: "button quiet small", onclick: concede }),
    ),
  ];
}

/** @param {Turn} turn */
function waiting({ game, ahead, redraw }) {
  const { state, you, to_act } = game;
  const doing = to_act.map((seat) => [seatLabel(game, seat), ` ${DOING[state.phase]}…`]);
  const hasPassed = state.auction.some(({ seat, bid }) => seat === you && bid === null);
  const isBidding = state.phase === "auction" && state.hand?.length && !hasPassed;
  const isChosen = ahead?.move === "pass";
  const passAhead = {
    class: "button small ahead",
    "data-key": "pass-ahead",
    "aria-pressed": isChosen,
    onclick: (/** @type {MouseEvent} */ { detail }) =>
      detail < 2 && (ahead?.toggle("pass"), redraw()),
  };
  const label = say("Pass when my turn comes", "Пас, когда дойдёт до меня");
  return [
    h("p", { class: "prompt idle" }, doing),
    ahead && Boolean(isBidding) && h("button", passAhead, isChosen && icon("check"), label),
  ];
}

/** @param {Thousand} game */
function conceding(game) {
  const { costs, concessions } = game.state;
  const changes = playersFrom(game, game.you ?? 0).map((seat, index) => {
    const name = index ? seatName(game, seat) : say("You", "Вы");
    return `${name}: ${signed(costs?.concede?.[seat] ?? 0)}.`;
  });
  const number = (concessions?.[game.you ?? 0] ?? 0) + 1;
  const free = say(
    `Every third concession is paid for, and this is your number ${number}.`,
    `Платят за каждую третью роспись, эта у вас ${number}-я.`,
  );
  return {
    title: say("Concede the round?", "Расписать кон?"),
    text: [
      say("The round is not played.", "Кон не разыгрывается."),
      ...changes,
      concessions ? free : "",
    ].join(" "),
    yes: say("Concede", "Расписать"),
  };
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
    const { made = 0, failed = 0 } = game.state.costs?.dark ?? {};
    const prompt = say(
      `Bid before you see your cards? ${signed(made)} if made, ${signed(failed)} if not`,
      `Сыграете, не глядя в карты? Выйдет: ${signed(made)}, не выйдет: ${signed(failed)}`,
    );
    return { prompt, buttons };
  }
  if (phase === "talon") return { prompt: say("Choose a talon", "Выберите прикуп") };
  if (choice.toPartWith) return parting(turn);
  if (phase === "play") {
    const [card] = choice.picked;
    if (choice.allows(`marry ${card}`)) return marriage(turn, card);
    if (card)
      return { prompt: [cardLabel(card), say(": tap it again to play", ": коснитесь ещё раз")] };
    return { prompt: trick.length ? say("Your turn", "Ваш ход") : say("Your lead", "Ваш заход") };
  }
  const asked =
    phase === "auction" ? say("Your bid", "Ваша ставка") : say("Name your contract", "Ваш заказ");
  const toWin =
    barrel[game.you ?? 0] === null
      ? ""
      : say(` (${winning_contract} needed to win)`, ` (для победы нужно ${winning_contract})`);
  return { prompt: asked + toWin, buttons: [moveButton(turn, "pass"), sums(turn)] };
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
