/** My complaints with their answers, and verdicts against me with their appeals. */

import { get, post } from "../core/api.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { dropDraft, withDraft } from "../core/drafts.js";
import { load } from "../core/feedback.js";
import { actionButton, field, form } from "../core/forms.js";
import { language, say, signed } from "../core/i18n.js";
import { pagedList } from "../core/paged.js";
import { playerLink } from "../core/people.js";
import { dateAndTime, inOwnZone } from "../core/time.js";
import { onNews } from "../shell/news.js";

/**
 * @typedef {{status: string, text: string, filed_at: string, due_at: string, overdue: boolean, answer: string | null}} Plea
 * @typedef {Plea & {game: string, reason: string, overturned: boolean, against: import("../core/people.js").NameTag}} Complaint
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
  const place = h("div", { class: "stack" });
  await load(place, lists);
  onNews((_, notice) => notice?.link === location.pathname && load(place, lists));
  return place;
}

async function lists() {
  const [mine, sanctions, reasons] = await Promise.all(
    ["/complaints", "/sanctions", "/complaints/reasons"].map(get),
  );
  const names = new Map(
    reasons.results.map((/** @type {any} */ { id, name }) => [id, name[language]]),
  );
  const item = (/** @type {Complaint} */ complaint) =>
    complaintItem(complaint, names.get(complaint.reason));
  const none = say(
    "You have made no complaints. The button is at each table and on each player's page.",
    "Вы ни на кого не жаловались. Кнопка «Пожаловаться» есть за каждым столом и на странице каждого игрока.",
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
    complaint.overturned &&
      h(
        "p",
        { class: "note warn" },
        say(
          "This verdict was later overturned on appeal.",
          "Позже это решение отменили после апелляции.",
        ),
      ),
  );
}

/**
 * @param {Sanction} sanction
 * @returns {HTMLElement}
 */
function sanctionItem(sanction) {
  const { at, game, reason, points, measures, overturned, may_appeal, appeal } = sanction;
  const consequences = measures.map(({ text }) => inOwnZone(text));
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
    dropDraft(`appeal:${id}`);
    dialog.close();
  }
  const why = field(
    say("Why is the verdict wrong?", "Почему решение неверно?"),
    withDraft(
      h("textarea", { name: "text", required: true, maxlength: 1000, autofocus: true }),
      `appeal:${id}`,
    ),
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
  return h("p", { class: "small muted" }, dateAndTime(at), game && [" · ", link]);
}

/** @param {Plea} plea */
function progress({ text, answer, overdue, due_at }) {
  const wait = overdue
    ? say(
        "The answer is late, and we are sorry. It stays open until a moderator answers.",
        "Ответ задерживается, простите. Обращение останется открытым до ответа модератора.",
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
