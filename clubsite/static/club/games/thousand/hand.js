/** The viewer's own cards. */

import { cardElement, cardName } from "../../cards/card.js";
import { h } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { arranged } from "./places.js";

/**
 * @param {string[]} cards
 * @param {import("./turn.js").Turn} turn
 * @param {string | null} pending
 * @param {(card: string, isRepeated: boolean) => void} touched
 */
export function hand(cards, { game, choice, ahead }, pending, touched) {
  const mayChooseAhead = Boolean(ahead) && game.state.phase === "play";
  const [isPlaying, isParting] = [Boolean(choice.offered("play")), choice.toPartWith > 0];
  return arranged(cards).map((card) => {
    const isPicked = choice.picked.includes(card) || pending?.split(" ").includes(card);
    const isBarred = isPlaying && !choice.allows(`play ${card}`);
    const isMarriage = choice.allows(`marry ${card}`);
    const isAhead = ahead?.move === `play ${card}`;
    const marks = {
      playable: isParting || (isPlaying && !isBarred),
      barred: isBarred,
      picked: isPicked,
      ahead: isAhead,
      marriage: isMarriage,
      suggested: choice.isSuggested(card),
    };
    const remarks = [
      isBarred && say("cannot be played", "ходить нельзя"),
      isMarriage && say("marriage", "марьяж"),
      isAhead && say("chosen for your next turn", "выбрана на следующий ход"),
    ];
    const attributes = {
      class: Object.entries(marks)
        .flatMap(([mark, holds]) => (holds ? [mark] : []))
        .join(" "),
      "data-key": card,
      "aria-label": [cardName(card), ...remarks.filter(Boolean)].join(", "),
      "aria-pressed": isParting ? Boolean(isPicked) : null,
      "aria-disabled": !isPlaying && !isParting && !mayChooseAhead,
      onclick: (/** @type {MouseEvent} */ { detail }) => touched(card, detail > 1),
    };
    return h("button", attributes, cardElement(card, { decorative: true }));
  });
}

/** @param {number} size */
export function faceDownHand(size) {
  return Array.from({ length: size }, () => h("span", {}, cardElement(null, { decorative: true })));
}
