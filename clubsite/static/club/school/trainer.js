/** The counting trainer. */

import { cardElement, suitElement } from "../cards/card.js";
import { get, post } from "../core/api.js";
import { byId, fill, h } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { actionButton, field, form, segments } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { currentPlayer, ensurePlayer } from "../core/session.js";
import { laidOut } from "./laid-out.js";

/**
 * @typedef {object} Drill
 * @property {string} id
 * @property {string} task
 * @property {string[]} cards
 * @property {{suit: string}[]} marriages
 * @property {{worth: {rank: string, points: number}[], marriages: {suit: string, points: number}[], rounding: string}} reminder
 */

const place = byId("drill");
const reminder = h("details", { class: "panel", open: true });
let level = 1;

const levels = segments({
  label: say("What to count", "Что считаем"),
  name: "level",
  choices: {
    1: say("A trick", "Взятку"),
    2: say("A pile", "Стопку"),
    3: say("With marriages", "С марьяжами"),
  },
  value: String(level),
  onChange: (chosen) => {
    level = Number(chosen);
    load(place, drawDrill);
  },
});
fill(byId("levels"), levels);
load(place, async () => {
  if (!(await currentPlayer())) return invitation();
  showTally((await get("/school")).trainer);
  return drawDrill();
});

/** @param {{right: number, attempts: number}} tally */
function showTally({ right, attempts }) {
  fill(
    byId("tally"),
    say(`Right: ${right} · Attempts: ${attempts}`, `Верно: ${right} · Попыток: ${attempts}`),
  );
}

function invitation() {
  const text = say(
    "You will see the cards of a trick. Add up their worth, and type it in.",
    "Вы увидите карты одной взятки. Сложите их очки и впишите ответ.",
  );
  const start = actionButton(say("Start", "Начать"), nextDrill, { class: "button primary large" });
  return h("div", { class: "panel stack" }, h("p", {}, text), start);
}

async function nextDrill() {
  await load(place, drawDrill);
  place.querySelector("input")?.focus();
}

async function drawDrill() {
  await ensurePlayer();
  /** @type {Drill} */
  const drill = await post("/school/drills", { level });
  const input = h("input", {
    name: "answer",
    type: "number",
    inputmode: "numeric",
    required: true,
    autocomplete: "off",
  });
  const panel = h("div", { class: "panel stack" });
  const send = async (/** @type {Record<string, string>} */ { answer }) =>
    showVerdict(panel, drill, await post(`/school/drills/${drill.id}`, { answer: Number(answer) }));
  fill(
    panel,
    laidOut(
      drill.cards.map((card) => ({ card })),
      marriages(drill),
    ),
    form({ submit: say("Check", "Проверить"), send }, field(drill.task, input)),
  );
  remind(drill.reminder);
  return [panel, reminder];
}

/**
 * @param {HTMLElement} panel
 * @param {Drill} drill
 * @param {{correct: boolean, answer: number, expected: number, why: string, right: number, attempts: number, terms: {card: string, points: number}[]}} verdict
 */
function showVerdict(panel, drill, { correct, answer, expected, why, right, attempts, terms }) {
  const headline = correct
    ? say(`Right: ${expected}.`, `Верно: ${expected}.`)
    : say(`Not ${answer}, but ${expected}.`, `Не ${answer}, а ${expected}.`);
  const next = actionButton(say("Next", "Дальше"), nextDrill, {
    class: "button primary",
    "aria-describedby": "verdict",
  });
  showTally({ right, attempts });
  fill(
    panel,
    laidOut(
      terms.map(({ card, points }) => ({ card, label: String(points) })),
      marriages(drill),
    ),
    h(
      "p",
      { id: "verdict", class: `note ${correct ? "good" : "bad"}` },
      h("strong", {}, headline),
      " ",
      why,
    ),
    next,
  );
  next.focus();
}

/** @param {Drill} drill */
function marriages(drill) {
  const suits = drill.marriages.flatMap(({ suit }) => [" ", suitElement(suit)]);
  return suits.length > 0 && [say("Marriages:", "Марьяжи:"), ...suits];
}

/** @param {Drill["reminder"]} facts */
function remind({ worth, marriages, rounding }) {
  const ranks = worth.map(({ rank, points }) =>
    h("div", {}, h("dt", {}, cardElement(`${rank}S`)), h("dd", {}, points)),
  );
  fill(
    reminder,
    h("summary", {}, say("Reminder", "Памятка")),
    h("dl", { class: "worth" }, ranks),
    h(
      "p",
      {},
      say("Marriages:", "Марьяжи:"),
      marriages.map(({ suit, points }) => [" ", suitElement(suit), `\u00a0${points}`]),
    ),
    h("p", { class: "small muted" }, rounding),
  );
}
