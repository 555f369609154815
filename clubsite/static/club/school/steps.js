/** The school's front page: four steps, and how far I have come. */

import { get } from "../core/api.js";
import { byId, h, icon } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { actionButton } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { currentPlayer } from "../core/session.js";
import { kinds, rulesPath } from "../games/registry.js";
import { playGuidedGame } from "./guided-game.js";

/** @type {{name: string, title: string, about: string, action: string, href?: string, standing: (step: any) => string | false}[]} */
const STEPS = [
  {
    name: "rules",
    title: say("The rules", "Правила"),
    about: say(
      "Short sections with pictures, from the deal to the barrel.",
      "Короткие разделы с картинками: от раздачи до бочки.",
    ),
    action: say("Read", "Читать"),
    href: "/school/thousand",
    standing: ({ read, sections }) =>
      read.length > 0 &&
      say(`${read.length} of ${sections} read`, `прочитано ${read.length} из ${sections}`),
  },
  {
    name: "trainer",
    title: say("Counting trainer", "Тренажёр счёта"),
    about: say(
      "Learn to see what a trick is worth at a glance.",
      "Научитесь с одного взгляда считать очки во взятке.",
    ),
    action: say("Practise", "Считать"),
    href: "/school/trainer",
    standing: ({ right, attempts }) =>
      attempts > 0 && say(`${right} right of ${attempts}`, `верно ${right} из ${attempts}`),
  },
  {
    name: "quiz",
    title: say("Quiz", "Викторина"),
    about: say(
      "Ten questions, each with an explanation.",
      "Десять вопросов, и к каждому объяснение.",
    ),
    action: say("Take the quiz", "Отвечать"),
    href: "/school/quiz",
    standing: ({ best, taken, questions }) =>
      taken > 0 && say(`best: ${best} of ${questions}`, `лучший итог: ${best} из ${questions}`),
  },
  {
    name: "game",
    title: say("A whole game", "Целая партия"),
    about: say(
      "To 1000 against two bots, with hints and no clock.",
      "До 1000 против двух ботов, с подсказками и без часов.",
    ),
    action: say("Play", "Играть"),
    standing: ({ current }) => current !== null && say("under way", "партия идёт"),
  },
];

load(byId("steps"), async () => {
  const progress = (await currentPlayer()) ? await get("/school") : { next: "rules" };
  const items = STEPS.map((step, index) => stepItem(step, index + 1, progress));
  return h("ol", { class: "steps stack" }, items);
});

/**
 * @param {STEPS[number]} step
 * @param {number} number
 * @param {any} progress
 */
function stepItem({ name, title, about, action, href, standing }, number, progress) {
  const [mine, next] = [progress[name], progress.next === name];
  const look = { class: next ? "button primary" : "button" };
  const badge = mine && standing(mine);
  const tick = [icon("check"), h("span", { class: "visually-hidden" }, say("Done", "Пройдено"))];
  return h(
    "li",
    { class: `step panel ${next ? "next" : ""} ${mine?.done ? "done" : ""}` },
    h("span", { class: "step-number" }, mine?.done ? tick : number),
    h(
      "div",
      {},
      h("h2", {}, title),
      h("p", { class: "muted" }, about),
      badge && h("span", { class: "badge good" }, badge),
    ),
    href ? h("a", { ...look, href }, action) : actionButton(action, playGuidedGame, look),
  );
}

/** @param {string} kind */
function reading(kind) {
  const about = say("The rules, tips and common questions.", "Правила, советы и частые вопросы.");
  return h(
    "a",
    { class: "panel reading", href: rulesPath(kind) },
    h("h2", {}, kinds[kind].title),
    h("p", { class: "muted" }, about),
  );
}

const untaught = Object.keys(kinds).filter((kind) => kind !== "thousand");
byId("readings").prepend(...untaught.map(reading));
