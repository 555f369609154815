/** Signing in, registering, and getting back a forgotten password. */

import { ApiError, post, request } from "../core/api.js";
import { byId, fill, h } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { actionButton, checkbox, form } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { playerLink } from "../core/people.js";
import { banOf, CALM } from "../core/sanction.js";
import { bearer, currentPlayer, startSession, takesGuests } from "../core/session.js";
import { goBack, rememberWayBack } from "../shell/way-back.js";
import { emailField, nameField, newPasswordField, passwordField } from "./fields.js";

/** @import { Piece } from "../core/dom.js" */
/** @import { Player } from "../core/session.js" */

/** @type {Record<string, (guest: Player | null) => Piece[] | Promise<Piece[]>>} */
const DOORS = { "sign-in": signIn, register, reset, unsubscribe };

const INVITATION = "club:invitation";

const place = byId("entrance");
rememberWayBack();
draw();
addEventListener("hashchange", draw); // The mail's link may be opened in the tab that asked for it.

function draw() {
  load(place, async () => {
    const player = await currentPlayer();
    const door = DOORS[String(place.dataset.door)];
    if (player && !player.guest && (door === signIn || door === register)) return alreadyIn(player);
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
    h("a", { class: "button primary", href: "/" }, say("To the lobby", "В зал")),
    h("a", { href: "/me/account" }, say("My account", "Мой аккаунт")),
  ];
}

/** @param {Player | null} guest */
function signIn(guest) {
  /** @param {Record<string, string>} values */
  async function send({ username, password, merge }) {
    const signedIn = await post("/tokens", { username, password });
    const isBanned = merge && !(await mergeGuest(signedIn.token));
    if (!isBanned) return enter(signedIn);
    await startSession(signedIn);
    location.assign("/me/complaints");
  }
  const comesAlong = banOf(guest)
    ? say(
        "The guest's ban would come along too. ",
        "Вместе с ними перейдёт и отстранение гостя от игры. ",
      )
    : say("The guest's mute would come along too. ", "Вместе с ними перейдёт и запрет писать. ");
  const mergeOffer =
    guest &&
    checkbox(
      say(
        `Bring along the games and Authority of ${guest.name}`,
        `Перенести партии и Авторитет гостя «${guest.name}»`,
      ),
      { name: "merge", checked: !guest.sanctions.length },
      (guest.sanctions.length ? comesAlong : "") +
        say(
          "Otherwise you will not be able to return to that guest.",
          "Иначе вернуться к этому гостю будет нельзя.",
        ),
    );
  const toLobby = h("a", { href: "/" }, say("To the lobby", "В\u00a0зал"));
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
    !takesGuests &&
      h(
        "p",
        { class: "note small" },
        say(
          "In this club, playing and the school's exercises take an account.",
          "В этом клубе для игры и упражнений нужен аккаунт.",
        ),
      ),
    !guest &&
      takesGuests &&
      h(
        "p",
        { class: "note small" },
        say("You need no account to play. ", "Чтобы играть, регистрация не нужна. "),
        toLobby,
      ),
  ];
}

/** @param {Player | null} guest */
async function register(guest) {
  /** @param {Record<string, string>} values */
  const send = async (values) =>
    enter(await post("/accounts", { ...values, invitation }), invitation && "/");
  const invitation = tabsInvitation();
  const refusal = document.head.dataset.admission === "invited" && (await refusalOf(invitation));
  const isCalm = guest?.calm && !invitation;
  const keptName = guest?.sanctions.length || isCalm ? guest?.name : undefined;
  const whyKept = isCalm
    ? CALM.name
    : say(
        "While your sanction lasts you cannot change your name, so register under this one.",
        "Пока действует санкция, имя менять нельзя, поэтому зарегистрируйтесь под этим.",
      );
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
    refusal
      ? h("p", { class: "note warn" }, refusal)
      : form(
          { submit: say("Register", "Зарегистрироваться"), send },
          nameField("username", keptName, keptName && whyKept),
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

/**
 * Why this invitation lets nobody in, if it does not.
 * @param {string} invitation
 */
async function refusalOf(invitation) {
  if (!invitation) {
    return say(
      "This club is by invitation. Ask its organiser for a link, and open it.",
      "В этот клуб входят по приглашению. Попросите ссылку у организатора и откройте её.",
    );
  }
  try {
    await post("/invitations/check", { invitation });
    return null;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return error.mayPass ? null : error.message; // Registering checks it again.
  }
}

/** A newcomer may look around the school before they register. */
function tabsInvitation() {
  const given = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`).get(
    "invitation",
  );
  if (given) sessionStorage.setItem(INVITATION, given);
  return sessionStorage.getItem(INVITATION) ?? "";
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

/** The last link of a digest. A press is needed, since mail programs open links by themselves. */
function unsubscribe() {
  const title = h("h1", {}, say("Letters about your turns", "Письма о ваших ходах"));
  async function stop() {
    await post("/unsubscribe", { key: location.hash.slice(1) || "none" });
    const back = say(
      "They are off. Your account can turn them on again.",
      "Они отключены. Включить их можно в аккаунте.",
    );
    fill(place, title, done(back));
  }
  return [
    title,
    actionButton(say("Stop these letters", "Не присылать эти письма"), stop, {
      class: "button primary",
    }),
  ];
}

/** @param {string} text */
const done = (text) => h("p", { class: "note good", role: "status" }, text);

/** @param {string} token */
const revoke = (token) => request("DELETE", "/session", undefined, bearer(token));

/**
 * Returns false if the member is banned: they take no guest in, but must get to their appeal.
 * @param {string} token The member's. The guest is known by the cookie.
 */
async function mergeGuest(token) {
  try {
    await request("POST", "/me/merge", {}, bearer(token));
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.problem.sanction === "ban") return false;
    await revoke(token);
    throw error;
  }
}

/**
 * @param {{token: string}} signedIn
 * @param {string} [next] Where to go if it began nowhere else.
 */
async function enter(signedIn, next) {
  await startSession(signedIn);
  goBack(next || undefined);
}
