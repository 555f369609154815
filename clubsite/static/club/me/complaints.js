/** My complaints with their answers, and verdicts against me with their appeals. */

import { get, post } from "../core/api.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { actionButton, field, form } from "../core/forms.js";
import { language, say, signed } from "../core/i18n.js";
import { pagedList } from "../core/paged.js";
import { playerLink } from "../core/people.js";
import { dateAndTime } from "../core/time.js";

/**
 * @typedef {{status: string, text: string, filed_at: string, due_at: string, overdue: boolean, answer: string | null}} Plea
 * @typedef {Plea & {game: string, reason: string, against: import("../core/people.js").NameTag}} Complaint
 * @typedef {{id: string, game: string, at: string, reason: string, points: number, measures: {text: string}[], overturned: boolean, may_appeal: boolean, appeal: Plea | null}} Sanction
 */

/** @type {Record<string, [text: string, tone: string]>} */
const STATUSES = {
  open: [say("being looked at", "на рассмотрении"), "warn"],
  upheld: [say("upheld", "удовлетворена"), "good"],
  granted: [say("granted", "удовлетворена"), "good"],
  dismissed: [say("dismissed", "отклонена"), ""],
  refused: [say("refused", "отклонена"), ""],
};

export async function complaints() {
  const [mine, sanctions, reasons] = await Promise.all(
    ["/complaints", "/sanctions", "/complaints/reasons"].map(get),
  );
  const names = new Map(
    reasons.results.map((/** @type {any} */ { id, name }) => [id, name[language]]),
  );
  const item = (/** @type {Complaint} */ complaint) =>
    complaintItem(complaint, names.get(complaint.reason));
  const none = say(
    "You have made no complaints. If somebody spoils a game, the button is on that game's card.",
    "Вы ни на кого не жаловались. Если кто-то испортит партию, кнопка «Пожаловаться» есть на её карточке.",
  );
  return [
    sanctions.results.length > 0 &&
      panel(say("Verdicts about me", "Решения обо мне"), pagedList(sanctions, sanctionItem)),
    panel(say("My complaints", "Мои жалобы"), pagedList(mine, item, none)),
  ];
}

/** @type {(title: string, list: HTMLElement) => HTMLElement} */
const panel = (title, list) => h("section", { class: "panel" }, h("h2", {}, title), list);

/**
 * @param {Complaint} complaint
 * @param {string} reason
 */
function complaintItem(complaint, reason) {
  const title = h("strong", {}, playerLink(complaint.against), " · ", reason);
  return caseItem(
    heading(title, complaint),
    whenAndWhere(complaint.filed_at, complaint.game),
    progress(complaint),
  );
}

/**
 * @param {Sanction} sanction
 * @returns {HTMLElement}
 */
function sanctionItem(sanction) {
  const { at, game, reason, points, measures, overturned, may_appeal, appeal } = sanction;
  const consequences = measures.map(({ text }) => text);
  if (points)
    consequences.push(say(`Authority ${signed(points)}.`, `Авторитет ${signed(points)}.`));
  const badge = overturned && h("span", { class: "badge good" }, say("overturned", "отменено"));
  const appealing = () =>
    openAppeal(sanction, (changed) => item.replaceWith(sanctionItem(changed)));
  const item = caseItem(
    h("p", {}, h("strong", {}, consequences.join(" ")), " ", badge),
    whenAndWhere(at, game),
    h("p", { class: "note users-text" }, reason),
    may_appeal && actionButton(say("Appeal", "Обжаловать"), appealing, { class: "button small" }),
    appeal && [
      heading(h("strong", {}, say("My appeal", "Моя апелляция")), appeal),
      ...progress(appeal),
    ],
  );
  return item;
}

/**
 * @param {Sanction} sanction
 * @param {(sanction: Sanction) => void} onSent
 */
function openAppeal({ id }, onSent) {
  /** @param {Record<string, string>} values */
  async function send(values) {
    onSent(await post(`/sanctions/${id}/appeal`, values));
    dialog.close();
  }
  const why = field(
    say("Why is the verdict wrong?", "Почему решение неверно?"),
    h("textarea", { name: "text", required: true, maxlength: 1000, autofocus: true }),
    say("A verdict can be appealed once.", "Обжаловать решение можно один раз."),
  );
  const dialog = openDialog(
    say("Appeal", "Апелляция"),
    form({ submit: say("Send", "Отправить"), send }, why),
  );
}

/** @param {import("../core/dom.js").Content[]} content */
const caseItem = (...content) =>
  h("li", { class: "case" }, h("div", { class: "grow" }, ...content));

/** @type {(title: HTMLElement, plea: Plea) => HTMLElement} */
function heading(title, { status }) {
  const [text, tone] = STATUSES[status];
  return h("div", { class: "row spread" }, title, h("span", { class: `badge ${tone}` }, text));
}

/** @type {(at: string, game: string) => HTMLElement} */
function whenAndWhere(at, game) {
  const link = h("a", { href: `/g/${game}` }, say("the game", "партия"));
  return h("p", { class: "small muted" }, dateAndTime(at), " · ", link);
}

/** @param {Plea} plea */
function progress({ text, answer, overdue, due_at }) {
  const wait = overdue
    ? say(
        "The answer is late, and we are sorry. The senior moderators have been told.",
        "Ответ задерживается, простите. Старшие модераторы уже знают.",
      )
    : say(
        `A moderator will answer by ${dateAndTime(due_at)}.`,
        `Модератор ответит до ${dateAndTime(due_at)}.`,
      );
  return [
    text && h("p", { class: "users-text" }, text),
    answer
      ? h(
          "p",
          { class: "note users-text" },
          h("strong", {}, say("The moderator: ", "Модератор: ")),
          answer,
        )
      : h("p", { class: overdue ? "note bad" : "small muted" }, wait),
  ];
}
