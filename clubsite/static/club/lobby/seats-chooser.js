/** The part of the new table's form that says who plays, and how fast. */

import { fill, h } from "../core/dom.js";
import { field, segments } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { LEVELS, PACES } from "../core/names.js";
import { span } from "../core/time.js";

/** @import { NameTag } from "../core/people.js" */

/** @type {Record<string, number[]>} */
const CLOCKS = {
  live: [10, 20, 30, 60, 120, 300],
  async: [1, 6, 12, 24, 72, 168].map((hours) => hours * 3_600),
};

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

/**
 * @param {number[]} seatCounts The first is the usual one.
 * @param {NameTag[]} people Who can be invited.
 * @param {NameTag | undefined} guest Who is, from the start.
 * @param {(seats: number) => void} onSeats Told at first, and of each change.
 */
export function seatsChooser(seatCounts, people, guest, onSeats) {
  /** For each seat but mine: a bot's level, a player's id, or "" for anybody. @type {string[]} */
  let others = guest ? [guest.id] : [];
  let pace = "live";
  /** The pace that was chosen by hand, which stays for as long as it can. */
  let wanted = "";
  /** @type {Record<string, string>} */
  const seconds = {};
  const clockField = h("div");
  const seatFields = h("div", { class: "seat-choices" });
  const paceField = h("div", { class: "field" });
  const alone = () => others.every((other) => other in LEVELS);

  /** @param {number} seats */
  function setSeats(seats) {
    others = Array.from({ length: seats - 1 }, (_, index) => others[index] ?? "");
    fill(seatFields, others.map(seatField));
    seatFields.hidden = !others.length;
    onSeats(seats);
    offerPaces();
  }

  /** @type {(level: string, index: number) => HTMLElement} */
  const seatField = (level, index) => {
    const bots = Object.entries(LEVELS).map(([value, name]) =>
      h("option", { value, selected: value === level }, say("Bot: ", "Бот: "), name.toLowerCase()),
    );
    const invited = people.map(({ id, name }) =>
      h("option", { value: id, selected: id === level }, say("Invite: ", "Позвать: "), name),
    );
    const select = h(
      "select",
      {},
      h("option", { value: "" }, say("A person", "Человек")),
      bots,
      invited,
    );
    select.addEventListener("change", () => {
      others[index] = select.value;
      offerPaces();
    });
    return field(say(`Seat ${index + 2}`, `Место ${index + 2}`), select);
  };

  function offerPaces() {
    pace = wanted || (alone() ? "relaxed" : "live");
    if (pace === "relaxed" && !alone()) pace = "live";
    offerClocks();
    const help = h("small", {}, PACE_HELP[pace]);
    const { relaxed, ...timed } = PACES;
    const onChange = (/** @type {string} */ chosen) => {
      fill(help, PACE_HELP[(pace = wanted = chosen)]);
      offerClocks();
    };
    const choices = alone() ? { relaxed, ...timed } : timed;
    fill(
      paceField,
      segments({ label: say("Pace", "Темп"), name: "pace", choices, value: pace, onChange }),
      help,
    );
  }

  function offerClocks() {
    const limits = CLOCKS[pace]?.map((limit) =>
      h("option", { value: limit, selected: `${limit}` === seconds[pace] }, span(limit)),
    );
    const usual = h("option", { value: "" }, say("The club's usual", "Как принято в клубе"));
    const select = h("select", { onchange: () => (seconds[pace] = select.value) }, usual, limits);
    fill(clockField, limits && field(say("Time for a move", "Время на ход"), select));
    clockField.hidden = !limits;
  }

  const usualSeats = seatCounts.find((seats) => seats > others.length) ?? seatCounts[0];
  setSeats(usualSeats);
  const seatSwitch = segments({
    label: say("Players", "Игроков"),
    name: "seats",
    choices: Object.fromEntries(seatCounts.map((seats) => [seats, String(seats)])),
    value: String(usualSeats),
    onChange: (seats) => setSeats(Number(seats)),
  });
  return {
    element: h("div", { class: "stack" }, seatSwitch, seatFields, paceField, clockField),
    chosen: () => ({
      seats: others.length + 1,
      bots: others.filter((other) => other in LEVELS),
      invited: others.filter((other) => other && !(other in LEVELS)),
      pace,
      move_seconds: Number(seconds[pace]) || undefined,
    }),
  };
}
