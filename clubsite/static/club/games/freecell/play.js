/** What FreeCell adds to the solitaires' board: the four cells. */

import { say } from "../../core/i18n.js";
import { named } from "../../solitaire/piles.js";
import { solitaire } from "../../solitaire/play.js";
import { checkDeal } from "./deal.js";

/** @type {(key: string, index: number) => [string, import("../../solitaire/types.js").Corner]} */
const cell = (key, index) => [
  `c${index}`,
  {
    key,
    takesCards: true,
    from: say(`From cell ${index + 1}`, `Из ячейки ${index + 1}`),
    to: say(` to cell ${index + 1}`, ` в ячейку ${index + 1}`),
    show: ({ cells }) => {
      const cards = cells[index] ? [cells[index]] : [];
      const title = index ? undefined : say("Cells", "Ячейки");
      const label = `${say("Cell", "Ячейка")} ${index + 1}: ${named(cards)}`;
      return { cards, label: title ? `${title}. ${label}` : label, title };
    },
  },
];

/** @type {import("../types.js").Play} */
export const play = {
  ...solitaire({
    look: "freecell",
    allCards: 52,
    columns: 8,
    corners: Object.fromEntries(["KeyQ", "KeyW", "KeyE", "KeyR"].map(cell)),
    keys: [
      [
        "Q W E R",
        say("a cell: take its card, or put one there", "ячейка: взять карту или положить"),
      ],
    ],
    hidden: say(
      "The boards stay hidden until the race ends, so that nobody can copy a move.",
      "Расклады скрыты до конца гонки, чтобы никто не подсмотрел ход.",
    ),
  }),
  checkDeal,
};
