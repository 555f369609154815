/** The quiz. Its id stays in the address, so that a reload loses nothing. */

import { get, post } from "../core/api.js";
import { byId, fill, h, icon } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { actionButton } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { currentPlayer, ensurePlayer } from "../core/session.js";
import { playGuidedGame } from "./guided-game.js";
import { laidOut } from "./laid-out.js";

/**
 * @typedef {{score: number, done: boolean, missed: {section: string, title: string}[]}} Result
 * @typedef {import("club-api").QuizQuestion} Question
 * @typedef {Result & {id: string, questions: Question[], answers: unknown[]}} Quiz
 * @typedef {Result & {choice: number, correct: boolean, right_choice: number, why: string}} Verdict
 */

const place = byId("quiz");

load(place, async () => {
  const quiz = await begunQuiz();
  return quiz ? screen(quiz, quiz.answers.length) : invitation();
});

/** @returns {Promise<Quiz | null>} */
async function begunQuiz() {
  if (!(await currentPlayer())) return null;
  const id = /^#(\w+)$/.exec(location.hash)?.[1] ?? (await get("/school")).quiz.current;
  if (!id) return null;
  history.replaceState(null, "", `#${id}`);
  return get(`/school/quizzes/${id}`).catch((error) => {
    if (error.status === 404) return null; // A link to somebody else's quiz.
    throw error;
  });
}

function invitation() {
  return [
    h(
      "p",
      {},
      say(
        "Ten questions on the rules of Thousand, one at a time. After each you will see why.",
        "Десять вопросов о правилах «Тысячи», по одному. После каждого ответа — объяснение.",
      ),
    ),
    actionButton(say("Start", "Начать"), start, { class: "button primary large" }),
  ];
}

async function start() {
  await ensurePlayer();
  const quiz = await post("/school/quizzes");
  history.replaceState(null, "", `#${quiz.id}`);
  turnTo(quiz, 0);
}

/** @type {(quiz: Quiz, index: number) => void} */
function turnTo(quiz, index) {
  fill(place, screen(quiz, index));
  place.querySelector("h2")?.focus();
}

/** @type {(quiz: Quiz, index: number) => import("../core/dom.js").Piece[]} */
function screen(quiz, index) {
  return quiz.done ? result(quiz) : question(quiz, index);
}

/**
 * @param {Quiz} quiz
 * @param {number} index
 */
function question(quiz, index) {
  const { text, choices, cards } = quiz.questions[index];
  const total = quiz.questions.length;
  const buttons = choices.map((label, choice) =>
    actionButton(label, () => answer(choice), { class: "button choice" }),
  );
  const ending = h("div", { class: "stack", hidden: true });

  /** @param {number} choice */
  async function answer(choice) {
    /** @type {Verdict} */
    const verdict = await post(`/school/quizzes/${quiz.id}`, { question: index, choice });
    const label = verdict.done
      ? say("See the result", "К итогу")
      : say("Next question", "Следующий вопрос");
    const onward = () => turnTo({ ...quiz, ...verdict }, index + 1);
    const next = actionButton(label, onward, {
      class: "button primary",
      "aria-describedby": "verdict",
    });
    buttons.forEach((button, choice) => markChoice(button, choice, verdict));
    fill(ending, explanation(verdict), next);
    ending.hidden = false;
    next.focus();
  }

  return [
    h(
      "p",
      { class: "small muted", id: "position" },
      say(`${index + 1} of ${total}`, `${index + 1} из ${total}`),
    ),
    h("progress", { value: index + 1, max: total, "aria-labelledby": "position" }),
    h("h2", { class: "question", tabindex: -1 }, text),
    cards.length > 0 && laidOut(cards.map((card) => ({ card }))),
    ...buttons,
    ending,
  ];
}

/** @type {(button: HTMLElement, choice: number, verdict: Verdict) => void} */
function markChoice(button, choice, verdict) {
  button.toggleAttribute("disabled", true);
  const right = choice === verdict.right_choice;
  if (!right && choice !== verdict.choice) return;
  button.classList.add(right ? "right" : "wrong");
  button.append(icon(right ? "check" : "close"));
}

/** @param {Verdict} verdict */
function explanation({ correct, why }) {
  const headline = correct ? say("Right. ", "Верно. ") : say("Not quite. ", "Не совсем. ");
  return h(
    "p",
    { id: "verdict", class: `note ${correct ? "good" : "warn"}` },
    h("strong", {}, headline),
    why,
  );
}

/** @param {Quiz} quiz */
function result({ score, questions, missed }) {
  const links = missed.map(({ section, title }) =>
    h("a", { class: "button small", href: `/school/thousand#${section}` }, title),
  );
  const comment = missed.length
    ? say("These sections are worth another look:", "Эти разделы стоит перечитать:")
    : say(
        "Not one mistake. It is time to sit down at a table.",
        "Ни одной ошибки. Пора садиться за стол.",
      );
  return [
    h(
      "h2",
      { class: "quiz-score", tabindex: -1 },
      say(`${score} of ${questions.length}`, `${score} из ${questions.length}`),
    ),
    h("p", {}, comment),
    missed.length > 0 && h("div", { class: "row" }, links),
    actionButton(say("Next step: a whole game", "Дальше: целая партия"), playGuidedGame, {
      class: "button primary large",
    }),
    actionButton(say("Take the quiz again", "Пройти ещё раз"), start),
  ];
}
