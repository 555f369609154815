/** For those who write programs: named tokens, and turning the account into a bot. */

import { post } from "../core/api.js";
import { confirmed, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { actionButton, field, form, segments } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { copyText } from "../play/link-field.js";

/** @type {Record<string, string>} */
export const SCOPES = {
  read: say("Read", "Читать"),
  play: say("Read and play", "Читать и играть"),
};

/**
 * @param {import("../core/session.js").Player} me
 * @param {() => unknown} onIssued
 */
export function programs(me, onIssued) {
  const about = say(
    "A program can play through the club's API. Its token cannot change your password or address, delete or export the account, or read complaints. ",
    "Программа может играть через API клуба. С её токеном нельзя сменить пароль или почту, удалить или выгрузить аккаунт и прочесть жалобы. ",
  );
  return [
    h(
      "p",
      { class: "small muted" },
      about,
      h("a", { href: "/api/docs" }, say("The API", "Описание API")),
    ),
    h(
      "div",
      { class: "row" },
      actionButton(say("New API token", "Новый токен для API"), () => openNewToken(onIssued)),
      !me.guest && !me.is_bot && actionButton(say("Become a bot", "Стать ботом"), becomeBot),
    ),
  ];
}

async function becomeBot() {
  const question = {
    title: say("Make this a bot account?", "Сделать этот аккаунт ботом?"),
    text: say(
      "It cannot be undone, and only an account that has never played can do it. A bot is marked as one everywhere, plays only when challenged or at its own table, and moves no person's rating or Authority.",
      "Отменить это нельзя, и подходит только аккаунт, с которого ещё не играли. Бот везде помечен, играет только по приглашению или за своим столом и не меняет ни рейтинг, ни Авторитет людей.",
    ),
    yes: say("Become a bot for good", "Стать ботом навсегда"),
  };
  if (!(await confirmed(question))) return;
  await post("/me/become-bot");
  location.reload();
}

/** @param {() => unknown} onIssued */
function openNewToken(onIssued) {
  /** @param {Record<string, string>} values */
  async function send({ name, scope }) {
    const { token } = await post("/named-tokens", { name, scopes: [scope] });
    const input = h("input", { value: token, readonly: true });
    const help = say(
      "Copy it now: it is shown only once.",
      "Скопируйте его сейчас: он показывается один раз.",
    );
    const copy = actionButton(say("Copy", "Копировать"), () =>
      copyText(token, say("The token is copied", "Токен скопирован")),
    );
    asking.replaceWith(field(say("Your token", "Ваш токен"), input, help), copy);
    input.focus();
    input.select();
    onIssued();
  }
  const asking = form(
    { submit: say("Make a token", "Создать токен"), send },
    field(
      say("What it is for", "Для чего он"),
      h("input", { name: "name", required: true, maxlength: 60 }),
    ),
    segments({ label: say("It may", "Ему можно"), name: "scope", choices: SCOPES, value: "play" }),
  );
  openDialog(say("New API token", "Новый токен для API"), asking);
}
