/** What the solitaires' `Kind`s share. */

import { outOf, say } from "../core/i18n.js";
import { cardCount } from "../core/names.js";

/** @import { Kind } from "../games/types.js" */

/** @type {(pitch: string, cards: string[]) => Kind["offer"]} */
export const offer = (pitch, cards) => ({
  pitch,
  cards,
  play: { label: say("Deal the cards", "Разложить"), wish: { options: { autoplay: true } } },
  seek: { label: say("Find a race", "Наперегонки"), icon: "bolt" },
});

/** @param {unknown} typed Such as `#617`. */
export function dealName(typed) {
  const number = `${typed ?? ""}`.replace(/\D/g, "");
  return number && say(`Deal ${number}`, `Расклад № ${number}`);
}

/** @type {Kind["figures"]} */
export const figures = (stats) => [
  [say("Boards cleared", "Сошлось раскладов"), stats.cleared],
  [say("Races won", "Выиграно гонок"), outOf(stats.races_won, stats.races)],
  [say("Most cards", "Рекорд карт в домах"), stats.most_cards],
  [say("Fewest moves", "Ходов в лучшей победе"), stats.fewest_moves],
];

/** @type {Kind["tally"]} */
export const tally = ({ cards }, seat) => cards && cardCount(cards[seat]);
