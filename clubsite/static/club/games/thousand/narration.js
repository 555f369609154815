/** Thousand's events and moves in words. */

import { cardLabel, suitElement } from "../../cards/card.js";
import { figure, say } from "../../core/i18n.js";
import { pointCount } from "../../core/names.js";

/** @import { GameEvent, Words } from "../../play/types.js" */

/** @param {string[]} cards */
export const labels = (cards) => cards.flatMap((card) => [" ", cardLabel(card)]);

/** @type {Record<string, string>} */
const REDEAL_REASONS = {
  low_hand: say("a poor hand", "слабая рука"),
  nines: say("nines", "девятки"),
  jacks: say("four jacks", "четыре валета"),
  low_talon: say("a poor talon", "слабый прикуп"),
  talon_nines: say("nines in the talon", "девятки в прикупе"),
};

/** Of the two talons. @type {Record<string, string>} */
const ORDINALS = { 1: say("first", "первый"), 2: say("second", "второй") };

/** @type {Record<string, (data: GameEvent["data"]) => Words>} */
const EVENTS = {
  cards_dealt: ({ round }) => [say(`Round ${round} is dealt`, `Кон ${round}: карты сданы`)],
  hand_picked_up: () => [say("looks at the cards", "смотрит карты")],
  dark_bid_made: ({ bid }) => [say(`bids ${bid} in the dark`, `ставит ${bid} втёмную`)],
  bid_made: ({ bid }) => [say(`bids ${bid}`, `ставит ${bid}`)],
  passed: () => [say("passes", "пасует")],
  redeal_claimed: ({ reason, cards }) => [
    say("asks for a redeal", "требует пересдачи"),
    ` (${REDEAL_REASONS[reason]}):`,
    ...labels(cards),
  ],
  auction_won: ({ bid }) => [say(`wins the auction at ${bid}`, `выигрывает торг: ${bid}`)],
  talon_taken: ({ talon, number }) => [
    number
      ? say(`takes the ${ORDINALS[number]} talon`, `берёт ${ORDINALS[number]} прикуп`)
      : say("takes the talon", "берёт прикуп"),
    ...labels(talon ?? []),
  ],
  cards_discarded: ({ cards }) => [say("discards", "делает снос"), ...labels(cards ?? [])],
  cards_given: ({ given }) => [
    say("gives cards away", "раздаёт по карте"),
    ...labels(given.map((/** @type {{card: string}} */ gift) => gift.card)),
  ],
  contract_set: ({ contract }) => [say(`plays for ${contract}`, `заказывает ${contract}`)],
  conceded: ({ contract }) => [say(`concedes ${contract}`, `расписывает ${contract}`)],
  marriage_declared: ({ suit, points }) =>
    suit
      ? [say("declares a marriage in ", "объявляет марьяж "), suitElement(suit), `, +${points}`]
      : [say("declares four aces", "объявляет тузовый марьяж"), `, +${points}`],
  claimed: () => [say("says: the rest are mine", "говорит: «Остальные мои»")],
  card_played: ({ card }) => [say("plays ", "кладёт "), cardLabel(card)],
  trick_taken: (data) => [say("takes the trick: ", "берёт взятку: "), pointCount(data.points)],
  round_scored: ({ round, scores }) => [
    say(`Round ${round} is over. Scores: `, `Кон ${round} сыгран. Счёт: `),
    scores.map(figure).join(", "),
  ],
};

/** @param {GameEvent} event */
export const narrate = ({ type, data }) => EVENTS[type]?.(data) ?? null;

/** @type {Record<string, string>} */
const MOVES = {
  bid: say("Bid", "Ставка"),
  pass: say("Pass", "Пас"),
  dark: say("Play in the dark", "Играть втёмную"),
  look: say("Look at the cards", "Посмотреть карты"),
  redeal: say("Redeal", "Пересдать"),
  discard: say("Discard", "Снести"),
  give: say("Give", "Отдать"),
  contract: say("Play for", "Заказать"),
  concede: say("Concede", "Расписать"),
  claim: say("The rest are mine", "Остальные мои"),
  play: say("Play", "Сыграть"),
  marry: say("Declare a marriage with", "Объявить марьяж:"),
};

/**
 * @param {string} move
 * @returns {Words}
 */
export function spell(move) {
  const [word, ...rest] = move.split(" ");
  if (word === "take")
    return [say(`Take the ${ORDINALS[rest[0]]} talon`, `Взять ${ORDINALS[rest[0]]} прикуп`)];
  return word === "bid" || word === "contract"
    ? [`${MOVES[word]} ${rest[0]}`]
    : [MOVES[word], ...labels(rest)];
}
