import { h } from "../../core/dom.js";
import { field } from "../../core/forms.js";
import { say } from "../../core/i18n.js";
import { dealName, figures, offer, tally } from "../../solitaire/kind.js";

/** @type {import("../types.js").Kind} */
export const fortyThieves = {
  title: say("Forty Thieves", "Сорок разбойников"),
  mark: "40",
  felt: "wine",
  offer: offer(
    say(
      "A patience of two decks, alone or in a race.",
      "Пасьянс на две колоды: в одиночку или наперегонки.",
    ),
    ["AS", "2S", "3S", "JS"],
  ),
  hasOwnBoards: true,
  setup: {
    fields: () =>
      field(
        say("A deal's number in PySolFC", "Номер расклада в PySolFC"),
        h("input", { name: "pysol", inputmode: "numeric", autocomplete: "off" }),
        say("To practise on a deal that you know.", "Чтобы потренироваться на знакомом раскладе."),
      ),
    read: ({ pysol }) => (pysol.trim() ? { pysol: pysol.trim() } : undefined),
    name: ({ pysol }) => dealName(pysol),
  },
  figures,
  tally,
  load: () => import("./play.js"),
};
