/** «Пожаловаться»: a complaint about a player of this game, or about an afterword. */

import { get, post } from "../../core/api.js";
import { openDialog } from "../../core/dialog.js";
import { fill, h, icon } from "../../core/dom.js";
import { dropDraft, withDraft } from "../../core/drafts.js";
import { actionButton, field, form } from "../../core/forms.js";
import { language, say } from "../../core/i18n.js";
import { dateAndTime, span } from "../../core/time.js";
import { othersOf, peopleOf } from "../seats.js";

/** @import { Game } from "../types.js" */
/** @import { Afterword } from "./afterwords.js" */
/** @typedef {{id: string, name: Record<string, string>, hint: Record<string, string>}} Reason */

const TITLE = say("Complain", "Пожаловаться");

/**
 * @param {Game} game
 * @param {Afterword} [afterword]
 */
export function complainButton(game, afterword) {
  return actionButton([icon("flag"), TITLE], () => openComplaint(game, afterword), {
    class: "button quiet small",
  });
}

/**
 * @param {Game} game
 * @param {Afterword} [afterword]
 */
async function openComplaint(game, afterword) {
  const { results, answer_seconds, max_text, guessable } = await get("/complaints/reasons");
  const accused = afterword ? [afterword.from] : othersOf(game);
  const within = span(answer_seconds);
  const body = h("div");
  const draft = `complaint:${game.id}`;

  /** @param {Record<string, string>} values */
  async function send(values) {
    const complaint = await post("/complaints", {
      ...values,
      text: values.text || undefined,
      game: game.id,
      afterword: afterword?.id,
    });
    dropDraft(draft);
    fill(body, receipt(complaint));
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
      ),
      peopleOf(game).length === 2 && h("p", { class: "note warn small" }, guessable[language]),
      afterword && h("blockquote", { class: "note users-text" }, afterword.text),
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
      reasons(results),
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

/** @param {{due_at: string, answered_at: string | null}} complaint */
function receipt({ due_at, answered_at }) {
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
    h("a", { href: "/me/complaints" }, say("My complaints", "Мои жалобы")),
  );
}
