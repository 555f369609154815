/** What the solitaires' `Kind`s share. */

import { outOf, say } from "../core/i18n.js";
import { cardCount } from "../core/names.js";

/** @import { Kind } from "../games/types.js" */

/** @type {(pitch: string, cards: string[], labels: string[]) => Kind["offer"]} */
export const offer = (pitch, cards, [play, seek]) => ({
  pitch,
  cards,
  play: { label: play, wish: { options: { autoplay: true } } },
  seek: { label: seek, icon: "bolt" },
});

/** @type {Kind["figures"]} */
export const figures = (stats) => [
  [say("Boards cleared", "Сошлось раскладов"), stats.cleared],
  [say("Races won", "Выиграно гонок"), outOf(stats.races_won, stats.races)],
  [say("Most cards", "Рекорд карт в домах"), stats.most_cards],
  [say("Fewest moves", "Ходов в лучшей победе"), stats.fewest_moves],
];

/** @type {Kind["tally"]} */
export const tally = ({ cards }, seat) => cards && cardCount(cards[seat]);
