import { h } from "../../core/dom.js";
import { field } from "../../core/forms.js";
import { say } from "../../core/i18n.js";
import { dealName, figures, offer, tally } from "../../solitaire/kind.js";

/** @type {import("../types.js").Kind} */
export const freecell = {
  title: say("FreeCell", "Свободная ячейка"),
  mark: "52",
  felt: "navy",
  offer: offer(
    say(
      "Every card is open, and nearly every deal comes out.",
      "Все карты открыты, и сходится почти любой расклад.",
    ),
    ["9S", "8D", "7C", "6D"],
  ),
  hasOwnBoards: true,
  setup: {
    fields: () =>
      field(
        say("A deal's number, or a board", "Номер расклада или сам расклад"),
        h("textarea", { name: "deal", rows: 2, autocomplete: "off", spellcheck: "false" }),
        say(
          "A number of Microsoft's, such as 617, or a board copied from Freecell Solver or PySolFC.",
          "Номер из игры Microsoft, например 617, или расклад из Freecell Solver или PySolFC.",
        ),
      ),
    read: ({ deal }) => {
      if (!deal.trim()) return undefined;
      const hasCards = /[\r\n]|\b(10|[2-9atjqk])[scdh]\b/i.test(deal.trim());
      return hasCards ? { board: deal } : { microsoft: deal.trim() };
    },
    name: ({ microsoft }) => dealName(microsoft),
  },
  figures,
  tally,
  load: () => import("./play.js"),
};
