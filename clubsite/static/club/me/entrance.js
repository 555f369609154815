/** Signing in, registering, and getting back a forgotten password. */

import { post, request } from "../core/api.js";
import { byId, fill, h } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { checkbox, form } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { playerLink } from "../core/people.js";
import { bearer, currentPlayer, startSession } from "../core/session.js";
import { goBack } from "../shell/way-back.js";
import { emailField, nameField, newPasswordField, passwordField } from "./fields.js";

/** @import { Player } from "../core/session.js" */

/** @type {Record<string, (guest: Player | null) => import("../core/dom.js").Piece[]>} */
const DOORS = { "sign-in": signIn, register, reset };

const place = byId("entrance");
draw();
addEventListener("hashchange", draw); // The mail's link may be opened in the tab that asked for it.

function draw() {
  load(place, async () => {
    const player = await currentPlayer();
    const door = DOORS[String(place.dataset.door)];
    if (player && !player.guest && door !== reset) return alreadyIn(player);
    return door(player?.guest ? player : null);
  });
}

/**
 * Back, pressed after signing in, leads here.
 * @param {Player} member
 */
function alreadyIn(member) {
  return [
    h("h1", {}, say("You are signed in", "Вы уже вошли")),
    h("p", {}, say("Your name here: ", "Ваше имя в клубе: "), playerLink(member)),
    h("a", { class: "button primary", href: "/" }, say("To the tables", "К столам")),
    h("a", { href: "/me/account" }, say("My account", "Мой аккаунт")),
  ];
}

/** @param {Player | null} guest */
function signIn(guest) {
  /** @param {Record<string, string>} values */
  async function send({ username, password, merge }) {
    const signedIn = await post("/tokens", { username, password });
    if (merge) await mergeGuest(signedIn.token);
    await enter(signedIn);
  }
  const mergeOffer =
    guest &&
    checkbox(
      say(
        `Bring along the games and Authority of ${guest.name}`,
        `Перенести партии и Авторитет гостя «${guest.name}»`,
      ),
      { name: "merge", checked: true },
      say(
        "Otherwise you will not be able to return to that guest.",
        "Иначе вернуться к этому гостю будет нельзя.",
      ),
    );
  const toTables = h("a", { href: "/" }, say("To the tables", "К\u00a0столам"));
  return [
    h("h1", {}, say("Sign in", "Вход")),
    form(
      { submit: say("Sign in", "Войти"), send },
      nameField("username"),
      passwordField(),
      mergeOffer,
    ),
    h(
      "p",
      { class: "row spread" },
      h("a", { href: "/register" }, say("Register", "Зарегистрироваться")),
      h("a", { href: "/reset" }, say("Forgot your password?", "Забыли пароль?")),
    ),
    !guest &&
      h(
        "p",
        { class: "note small" },
        say("You need no account to play. ", "Чтобы играть, регистрация не нужна. "),
        toTables,
      ),
  ];
}

/** @param {Player | null} guest */
function register(guest) {
  /** @param {Record<string, string>} values */
  const send = async (values) => enter(await post("/accounts", values));
  const why = say(
    "Play from any device, and take your place on the leaderboards.",
    "Играйте с любого устройства и попадайте в списки лидеров.",
  );
  const kept =
    guest &&
    say(" Your games and Authority stay with you.", " Ваши партии и Авторитет останутся с вами.");
  return [
    h("h1", {}, say("Join the club", "Вступить в клуб")),
    h("p", { class: "muted" }, why, kept),
    form(
      { submit: say("Register", "Зарегистрироваться"), send },
      nameField("username"),
      newPasswordField("password", say("Password", "Пароль")),
      emailField(
        {},
        say(
          "Optional, but the only way to reset a password.",
          "Необязательно, но без неё не восстановить пароль.",
        ),
      ),
    ),
    h("a", { href: "/sign-in" }, say("I already have an account", "Я уже в клубе")),
  ];
}

/** @param {Player | null} guest */
function reset(guest) {
  const { uid, token } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!token) return askForReset();

  /** @param {Record<string, string>} values */
  async function send({ password }) {
    const signedIn = await post("/password-resets/confirm", { uid, token, password });
    history.replaceState(null, "", "/sign-in");
    if (!guest) return enter(signedIn);
    // Going straight in would lose the guest, with no offer to merge.
    await revoke(signedIn.token);
    fill(
      place,
      done(say("The password is changed. Now sign in.", "Пароль изменён. Теперь войдите.")),
      signIn(guest),
    );
  }
  return [
    h("h1", {}, say("Choose a password", "Придумайте пароль")),
    form({ submit: say("Save and sign in", "Сохранить и войти"), send }, newPasswordField()),
    h("a", { href: "/reset" }, say("Send me another link", "Прислать другую ссылку")),
  ];
}

function askForReset() {
  const title = h("h1", {}, say("Forgot your password?", "Забыли пароль?"));
  /** @param {Record<string, string>} values */
  async function send(values) {
    await post("/password-resets", values);
    fill(
      place,
      title,
      done(
        say(
          "If the club knows this address, a link is on its way to it.",
          "Если клуб знает этот адрес, письмо со ссылкой уже в пути.",
        ),
      ),
    );
  }
  return [
    title,
    form(
      { submit: say("Send me a link", "Прислать ссылку"), send },
      emailField({ required: true }),
    ),
    h("a", { href: "/sign-in" }, say("Back to signing in", "Назад ко входу")),
  ];
}

/** @param {string} text */
const done = (text) => h("p", { class: "note good", role: "status" }, text);

/** @param {string} token */
const revoke = (token) => request("DELETE", "/session", undefined, bearer(token));

/** @param {string} token The member's. The guest is known by the cookie. */
async function mergeGuest(token) {
  try {
    await request("POST", "/me/merge", {}, bearer(token));
  } catch (error) {
    await revoke(token);
    throw error;
  }
}

/** @param {{token: string}} signedIn */
async function enter(signedIn) {
  await startSession(signedIn);
  goBack();
}
