/** The part of the new table's form that says who plays, and how fast. */

import { fill, h } from "../core/dom.js";
import { field, segments } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { LEVELS, PACES } from "../core/names.js";

/** @type {Record<string, string>} */
const PACE_HELP = {
  live: say(
    "In one sitting, with a short clock on each move.",
    "За один присест: на каждый ход идут часы.",
  ),
  async: say(
    "Move when you can; the club tells you when it is your turn.",
    "Ходите, когда удобно: клуб сообщит, что ваша очередь.",
  ),
  relaxed: say("Think for as long as you like.", "Думайте сколько угодно."),
};

/** @param {number[]} seatCounts The first is the usual one. */
export function seatsChooser(seatCounts) {
  /** For each seat but mine, a bot's level, or "" for a person. @type {string[]} */
  let others = [];
  let pace = "live";
  const seatFields = h("div", { class: "seat-choices" });
  const paceField = h("div", { class: "field" });
  const alone = () => others.every(Boolean);

  /** @param {number} seats */
  function setSeats(seats) {
    others = Array.from({ length: seats - 1 }, (_, index) => others[index] ?? "");
    fill(seatFields, others.map(seatField));
    seatFields.hidden = !others.length;
    offerPaces();
  }

  /** @type {(level: string, index: number) => HTMLElement} */
  const seatField = (level, index) => {
    const bots = Object.entries(LEVELS).map(([value, name]) =>
      h("option", { value, selected: value === level }, say("Bot: ", "Бот: "), name.toLowerCase()),
    );
    const select = h("select", {}, h("option", { value: "" }, say("A person", "Человек")), bots);
    select.addEventListener("change", () => {
      others[index] = select.value;
      offerPaces();
    });
    return field(say(`Seat ${index + 2}`, `Место ${index + 2}`), select);
  };

  function offerPaces() {
    if (alone()) pace = "relaxed";
    else if (pace === "relaxed") pace = "live";
    const help = h("small", {}, PACE_HELP[pace]);
    const { relaxed, ...timed } = PACES;
    const onChange = (/** @type {string} */ chosen) => fill(help, PACE_HELP[(pace = chosen)]);
    const choices = alone() ? { relaxed, ...timed } : timed;
    fill(
      paceField,
      segments({ label: say("Pace", "Темп"), name: "pace", choices, value: pace, onChange }),
      help,
    );
  }

  setSeats(seatCounts[0]);
  const seatSwitch = segments({
    label: say("Players", "Игроков"),
    name: "seats",
    choices: Object.fromEntries(seatCounts.map((seats) => [seats, String(seats)])),
    value: String(seatCounts[0]),
    onChange: (seats) => setSeats(Number(seats)),
  });
  return {
    element: h("div", { class: "stack" }, seatSwitch, seatFields, paceField),
    chosen: () => ({ seats: others.length + 1, bots: others.filter(Boolean), pace }),
  };
}
