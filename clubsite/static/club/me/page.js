/** My own page, and its tabs. */

import { byId, h, setTitle } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { say } from "../core/i18n.js";
import { sanctionNote } from "../core/sanction.js";
import { currentPlayer } from "../core/session.js";
import { account } from "./account.js";
import { complaints } from "./complaints.js";
import { finishedGames } from "./games.js";
import { identity } from "./identity.js";
import { notices } from "./notices.js";
import { profile } from "./profile.js";

/** @import { Content } from "../core/dom.js" */
/** @import { Player } from "../core/session.js" */

/** @type {Record<string, {href: string, title: string, draw: (me: Player) => Promise<Content>}>} */
const TABS = {
  profile: { href: "/me", title: say("Profile", "Профиль"), draw: profile },
  games: { href: "/me/games", title: say("Games", "Партии"), draw: finishedGames },
  notices: { href: "/me/notices", title: say("Notices", "Уведомления"), draw: notices },
  complaints: { href: "/me/complaints", title: say("Complaints", "Жалобы"), draw: complaints },
  account: { href: "/me/account", title: say("Account", "Аккаунт"), draw: account },
};

const place = byId("me");
const shown = TABS[String(place.dataset.tab)];
setTitle(shown.title);

load(place, async () => {
  const me = await currentPlayer();
  if (!me) return stranger();
  const body = h("div", { class: "stack" });
  load(body, () => shown.draw(me));
  const admin =
    me.staff && h("a", { class: "button small", href: "/admin/" }, say("Moderation", "Модерация"));
  const invited = me.guest && [TABS.profile, TABS.account].includes(shown);
  return [
    identity(me, admin),
    shown !== TABS.complaints && me.sanctions.map(sanctionNote), // That tab has them in full.
    tabs(),
    invited && invitation(),
    body,
  ];
});

function tabs() {
  const links = Object.values(TABS).map((tab) =>
    h("a", { href: tab.href, "aria-current": tab === shown ? "page" : null }, tab.title),
  );
  return h("nav", { class: "segments", "aria-label": say("My page", "Моя страница") }, links);
}

function invitation() {
  const text = say(
    "You are a guest, known to this browser alone. Register to keep your games and Authority for good.",
    "Вы гость, и вас помнит только этот браузер. Зарегистрируйтесь, чтобы не потерять партии и Авторитет.",
  );
  return h(
    "div",
    { class: "note warn stack" },
    h("p", {}, text),
    doors("/register", say("Register", "Зарегистрироваться")),
  );
}

function stranger() {
  return h(
    "div",
    { class: "dead-end" },
    h("h1", {}, say("We have not met yet", "Мы ещё не знакомы")),
    h(
      "p",
      {},
      say(
        "Play a game and this page is yours, or sign in if you are a member.",
        "Сыграйте партию, и страница станет вашей. А если вы уже в клубе, войдите.",
      ),
    ),
    doors("/", say("To the lobby", "В зал")),
  );
}

/** @type {(href: string, label: string) => HTMLElement} */
function doors(href, label) {
  const signIn = h("a", { class: "button", href: "/sign-in" }, say("Sign in", "Войти"));
  return h("div", { class: "row" }, h("a", { class: "button primary", href }, label), signIn);
}
