/** The board's own instructions. */

import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";

const HANDLING = say(
  "Drag a card, or tap it and then its new place. A double tap sends it to a foundation.",
  "Перетащите карту или нажмите на неё, а затем на новое место. Двойное нажатие отправляет её в дом.",
);

const KEYS = [
  ["F", say("to a foundation", "в дом")],
  ["U", say("undo", "отменить ход")],
  ["H", say("a hint, if the game has them", "подсказка, если они включены")],
  ["Esc", say("put the card back", "вернуть карту на место")],
];

/** @param {import("./types.js").Patience} patience */
export function instructions({ columns, keys: own }) {
  const digits = [
    `1 … ${columns % 10}`,
    say("a column: take its card, or put one there", "ряд: взять карту или положить"),
  ];
  const keys = [digits, ...own, ...KEYS].map(([key, meaning]) => [
    h("dt", {}, h("kbd", {}, key)),
    h("dd", {}, meaning),
  ]);
  return h(
    "details",
    { class: "panel instructions" },
    h("summary", {}, say("Mouse, finger and keys", "Мышь, палец и клавиши")),
    h("p", {}, HANDLING),
    h("dl", {}, keys),
  );
}
