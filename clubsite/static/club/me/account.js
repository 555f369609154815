/** Everything that I can do with my account. */

import { post, request } from "../core/api.js";
import { confirmed, openDialog } from "../core/dialog.js";
import { fill, h, icon } from "../core/dom.js";
import { toast } from "../core/feedback.js";
import { actionButton, checkbox, form, segments } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { remember } from "../core/session.js";
import { blockList } from "./blocks.js";
import { devices } from "./devices.js";
import { emailField, nameField, newPasswordField, passwordField } from "./fields.js";

/** @import { Player } from "../core/session.js" */

const SAVE = say("Save", "Сохранить");

/** @param {Player} me */
export async function account(me) {
  const [signedInWith, blocked] = await Promise.all([devices(me), blockList()]);
  return h(
    "div",
    { class: "account stack" },
    panel(
      say("At the table", "За столом"),
      form({ submit: SAVE, send: change }, nameField("name", me.name)),
    ),
    panel(say("Mail", "Письма"), mailForm(me)),
    !me.guest && panel(say("Password", "Пароль"), passwordForm()),
    panel(say("Where I am signed in", "Где выполнен вход"), signedInWith, signOutButton(me)),
    panel(say("Blocked players", "Заблокированные игроки"), blocked),
    panel(say("My data", "Мои данные"), myData(me)),
  );
}

/** @type {(title: string, ...content: import("../core/dom.js").Content[]) => HTMLElement} */
const panel = (title, ...content) =>
  h("section", { class: "panel stack" }, h("h2", {}, title), ...content);

/** @param {object} fields */
async function change(fields) {
  const me = remember(await request("PATCH", "/me", fields));
  document.querySelector(".identity bdi")?.replaceChildren(me.name);
  toast(say("Saved.", "Сохранено."));
  return me;
}

/** @param {Player} me */
function mailForm(me) {
  const proof = h("div");
  /** @param {{target: HTMLInputElement}} event */
  function askForProof({ target }) {
    const needed = !me.guest && target.value !== me.email;
    if (needed !== proof.hasChildNodes()) fill(proof, needed && passwordField());
  }
  /** @param {Record<string, string>} values */
  async function send({ email, password, language, mail_turns }) {
    const newAddress = email !== me.email && { email, password };
    me = await change({ language, mail_turns: Boolean(mail_turns), ...newAddress });
    fill(proof);
  }
  return form(
    { submit: SAVE, send },
    emailField({ value: me.email, oninput: askForProof }),
    proof,
    segments({
      label: say("The language of mail", "Язык писем"),
      name: "language",
      choices: { ru: "Русский", en: "English" },
      value: me.language,
    }),
    checkbox(
      say(
        "Write to me when it is my turn in a game by days",
        "Писать мне, когда мой ход в партии по переписке",
      ),
      { name: "mail_turns", checked: me.mail_turns },
    ),
  );
}

function passwordForm() {
  /** @param {Record<string, string>} values */
  async function send(values) {
    await post("/me/password", values);
    element.reset();
    toast(
      say(
        "The password is changed, and other devices are signed out.",
        "Пароль изменён, на других устройствах выполнен выход.",
      ),
    );
  }
  const element = form(
    { submit: say("Change the password", "Сменить пароль"), send },
    passwordField("old_password", say("Current password", "Текущий пароль")),
    newPasswordField("new_password"),
  );
  return element;
}

/** @param {Player} me */
function signOutButton(me) {
  const label = say("Sign out", "Выйти");
  const question = {
    title: say("Sign out for good?", "Выйти насовсем?"),
    text: say(
      "A guest has no password, so you will not be able to come back to these games.",
      "У гостя нет пароля, поэтому вернуться к этим партиям вы не сможете.",
    ),
    yes: label,
  };
  return actionButton([icon("leave"), label], async () => {
    if (me.guest && !(await confirmed(question))) return;
    await request("DELETE", "/session");
    location.assign("/");
  });
}

/** @param {Player} me */
function myData(me) {
  const download = h(
    "a",
    { class: "button", href: "/api/v1/me/export" },
    icon("download"),
    say("Download my data", "Скачать мои данные"),
  );
  const deletion = actionButton(
    say("Delete my account", "Удалить аккаунт"),
    () => openDeletion(me),
    { class: "button danger" },
  );
  return h("div", { class: "row" }, download, deletion);
}

/** @param {Player} me */
function openDeletion(me) {
  /** @param {Record<string, string>} values */
  async function send(values) {
    await post("/me/delete", values);
    location.assign("/");
  }
  const warning = say(
    "Your name, mail and texts will be erased, and this cannot be undone. Your games will stay, without your name.",
    "Имя, почта и ваши тексты будут стёрты, и вернуть их нельзя. Партии останутся, но без вашего имени.",
  );
  openDialog(
    say("Delete my account", "Удалить аккаунт"),
    h("p", {}, warning),
    form(
      { submit: say("Delete for good", "Удалить навсегда"), tone: "danger", send },
      !me.guest && passwordField(),
    ),
  );
}
