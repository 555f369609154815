/** «Пожаловаться»: a complaint about a player, in a game or outside any. */

import { get, post } from "../core/api.js";
import { openDialog } from "../core/dialog.js";
import { fill, h, icon } from "../core/dom.js";
import { dropDraft, withDraft } from "../core/drafts.js";
import { actionButton, field, form } from "../core/forms.js";
import { language, say } from "../core/i18n.js";
import { ensurePlayer } from "../core/session.js";
import { dateAndTime, span } from "../core/time.js";

/** @typedef {import("club-api").ComplaintReason} Reason */
/**
 * @typedef {object} Subject
 * @property {import("../core/people.js").NameTag[]} accused Whom it may be about.
 * @property {{game?: string, afterword?: string, line?: number}} [about] As the API takes it.
 * @property {string} [words] Those complained of.
 * @property {boolean} [isGuessable] Nobody else could have sent it.
 * @property {boolean} [isSeated] Leaving this page would start a clock.
 */

const TITLE = say("Complain", "Пожаловаться");

/** @param {Subject} subject */
export function complaintButton(subject) {
  return actionButton([icon("flag"), TITLE], () => openComplaint(subject), {
    class: "button quiet small",
    "data-key": "complain",
  });
}

/** @param {Subject} subject */
export async function openComplaint({ accused, about = {}, words, isGuessable, isSeated }) {
  const { results, answer_seconds, max_text, guessable } = await get("/complaints/reasons");
  const within = span(answer_seconds);
  const body = h("div");
  const draft = `complaint:${about.game ?? accused.map(({ id }) => id)}`;

  /** @param {Record<string, string>} values */
  async function send(values) {
    await ensurePlayer();
    const text = values.text || undefined;
    const complaint = await post("/complaints", { ...values, text, ...about });
    dropDraft(draft);
    fill(body, receipt(complaint, isSeated));
    body.querySelector("a")?.focus();
  }

  body.append(
    form(
      { submit: say("Send the complaint", "Отправить жалобу"), send },
      h(
        "p",
        { class: "muted small" },
        say(
          `A complaint is anonymous. A moderator answers within ${within}.`,
          `Жалоба анонимна. Срок ответа модератора — ${within}.`,
        ),
        !about.game &&
          say(
            " Of rudeness or stalling, complain from the game where it happened.",
            " На грубость и затягивание жалуйтесь из партии, где это случилось.",
          ),
      ),
      isGuessable && h("p", { class: "note warn small" }, guessable[language]),
      words && h("blockquote", { class: "note users-text" }, words),
      field(
        say("About whom", "На кого"),
        h(
          "select",
          { name: "against", required: true },
          accused.length > 1 &&
            h("option", { value: "" }, say("Choose a player", "Выберите игрока")),
          accused.map(({ id, name }) => h("option", { value: id }, name)),
        ),
      ),
      reasons(results.filter((/** @type {Reason} */ one) => about.game || !one.needs_game)),
      field(
        say("What happened (optional)", "Что случилось (необязательно)"),
        withDraft(h("textarea", { name: "text", maxlength: max_text }), draft),
      ),
    ),
  );
  openDialog(TITLE, body);
}

/** @param {Reason[]} offered */
function reasons(offered) {
  const choices = offered.map(({ id, name, hint }) =>
    h(
      "label",
      { class: "check" },
      h("input", { type: "radio", name: "reason", value: id, required: true }),
      h("span", {}, name[language], h("small", {}, hint[language])),
    ),
  );
  return h("fieldset", { class: "field" }, h("legend", {}, say("Reason", "Причина")), choices);
}

/**
 * @param {{due_at: string, answered_at: string | null}} complaint
 * @param {boolean} [isSeated]
 */
function receipt({ due_at, answered_at }, isSeated) {
  const when = dateAndTime(answered_at ?? due_at);
  return h(
    "div",
    { class: "stack" },
    h(
      "p",
      { class: `note ${answered_at ? "warn" : "good"}`, role: "status" },
      answered_at
        ? say(
            `You have made this complaint before, and nothing has happened since. It was answered on ${when}.`,
            `Вы уже подавали эту жалобу, и с тех пор ничего не произошло. Ответ был дан ${when}.`,
          )
        : say(
            `The complaint is sent. An answer is due by ${when}.`,
            `Жалоба отправлена. Ответ придёт до ${when}.`,
          ),
    ),
    h(
      "a",
      { href: "/me/complaints", target: isSeated && "_blank" },
      say("My complaints", "Мои жалобы"),
    ),
  );
}
