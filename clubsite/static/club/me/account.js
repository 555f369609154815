/** Everything that I can do with my account. */

import { get, post, request } from "../core/api.js";
import { confirmed, openDialog } from "../core/dialog.js";
import { fill, h, icon } from "../core/dom.js";
import { toast } from "../core/feedback.js";
import { actionButton, checkbox, form, segments } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { TALK } from "../core/names.js";
import { botSpeedSwitch, forcedSwitch } from "../core/pace.js";
import { pushSwitch } from "../core/push-switch.js";
import { banOf, CALM } from "../core/sanction.js";
import { remember } from "../core/session.js";
import { blockList } from "./blocks.js";
import { devices } from "./devices.js";
import { emailField, nameField, newPasswordField, passwordField } from "./fields.js";
import { holiday } from "./holiday.js";
import { programs } from "./programs.js";
import { silencedList } from "./silenced.js";

/** @import { Player } from "../core/session.js" */

const SAVE = say("Save", "Сохранить");

/** @param {Player} me */
export async function account(me) {
  const [signedIn, blocked, silenced, away] = await Promise.all([
    devices(),
    blockList(),
    silencedList(),
    holiday(me),
  ]);
  const alsoSignsIn =
    !me.guest &&
    say(
      "You also sign in with this name, so a new one changes that too.",
      "С этим же именем вы входите в клуб: после смены входите с новым.",
    );
  return h(
    "div",
    { class: "account stack" },
    h("div", { class: "row" }, signOutButton(me)), // First, for a phone that is shared.
    panel(
      say("At the table", "За столом"),
      form(
        { submit: SAVE, send: change },
        nameField("name", me.name, me.calm ? CALM.name : alsoSignsIn),
      ),
      forcedSwitch(me),
      botSpeedSwitch(me),
    ),
    panel(say("Company", "Общение"), companyForm(me), silenced),
    panel(say("Push notifications", "Пуш-уведомления"), pushSwitch()),
    panel(say("Mail", "Письма"), mailForm(me)),
    panel(say("Holiday", "Отпуск"), away),
    !me.guest && panel(say("Password", "Пароль"), passwordForm(signedIn.refresh)),
    panel(say("Where I am signed in", "Где выполнен вход"), signedIn.content),
    panel(say("Programs", "Программы"), programs(me, signedIn.refresh)),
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
function companyForm(me) {
  /** @param {Record<string, string>} values */
  const send = (values) => change({ ...values, show_online: "show_online" in values });
  return form(
    { submit: SAVE, send },
    checkbox(say("Show others that I am online", "Показывать другим, что я в клубе"), {
      name: "show_online",
      checked: me.show_online,
    }),
    segments({
      label: say("Who may challenge me", "Кто может звать меня за стол"),
      name: "challenges_from",
      choices: {
        everyone: say("Everyone", "Все"),
        friends: say("Friends", "Друзья"),
        nobody: say("Nobody", "Никто"),
      },
      value: me.challenges_from,
    }),
    segments({
      label: say("Table talk that I get", "Что показывать из разговора за столом"),
      name: "talk",
      choices: TALK,
      value: me.talk,
    }),
  );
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
        "Write to me, once in a few hours, of the games that wait for my move",
        "Писать мне раз в несколько часов о партиях, где мой ход",
      ),
      { name: "mail_turns", checked: me.mail_turns },
    ),
  );
}

/** @param {() => unknown} onChanged */
function passwordForm(onChanged) {
  /** @param {Record<string, string>} values */
  async function send(values) {
    await post("/me/password", values);
    element.reset();
    onChanged();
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
  async function save() {
    const data = JSON.stringify(await get("/me/export"), null, 1);
    const href = URL.createObjectURL(new Blob([data], { type: "application/json" }));
    h("a", { href, download: `cardclub-${me.id}.json` }).click();
  }
  const download = actionButton(
    [icon("download"), say("Download my data", "Скачать мои данные")],
    save,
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
    banOf(me) &&
      h(
        "p",
        { class: "note warn" },
        say(
          "Your ban goes on. While it lasts the club keeps hashes of your name, mail address and browser, and nobody can take that name or address.",
          "Отстранение останется в силе. Пока оно длится, клуб хранит хеши вашего имени, почты и браузера, а это имя и почту никто не сможет занять.",
        ),
      ),
    form(
      { submit: say("Delete for good", "Удалить навсегда"), tone: "danger", send },
      !me.guest && passwordField(),
    ),
  );
}
