/** A table that is still filling. */

import { shownPlayer } from "../core/api.js";
import { countdown } from "../core/countdown.js";
import { confirmed } from "../core/dialog.js";
import { h, icon } from "../core/dom.js";
import { actionButton, segments } from "../core/forms.js";
import { count, say } from "../core/i18n.js";
import { LEVELS } from "../core/names.js";
import { playerLink } from "../core/people.js";
import { isMember, takesGuests } from "../core/session.js";
import { complainButton } from "./complaint.js";
import { kind } from "./kind.js";
import { linkField } from "./link-field.js";
import { Region } from "../core/region.js";
import { decline, getUp, removePlayer, seatBots, sitDown } from "./seating.js";
import { peopleOf, seatAvatar, seatLabel, seatRemark } from "./seats.js";
import { badges, rulesInForce, schoolLinks } from "./terms.js";

/** @import { Game } from "./types.js" */
/** @import { LiveGame } from "./live-game.js" */

/**
 * @param {LiveGame} live
 * @param {HTMLElement} talk
 */
export function waitingRoom(live, talk) {
  const seats = new Region(h("div", { class: "felt stack waiting-seats" }));
  const actions = new Region(h("div", { class: "stack" }));
  const complaint = new Region(h("div", { class: "row" }));
  const isPlain = !Object.keys(live.game.house_rules).length;
  const element = h(
    "div",
    { class: "page medium waiting" },
    h("h1", {}, kind.title),
    seats.element,
    h(
      "div",
      { class: "columns" },
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, say("At this table", "За этим столом")),
        badges(live.game),
        isPlain
          ? h("p", {}, say("The club's usual rules.", "Обычные правила клуба."))
          : rulesInForce(live.game),
        schoolLinks(live.game),
        complaint.element,
      ),
      h("section", { class: "panel waiting-actions" }, actions.element),
    ),
    talk,
  );

  /** @param {Game} game */
  function show(game) {
    seats.show([game.seats, game.you, game.closes_at], () => drawSeats(game));
    const hasOthers = peopleOf(game).length > (game.you === null ? 0 : 1);
    complaint.show([peopleOf(game), game.you], () => hasOthers && complainButton(game));
    actions.show([game.you, hasOpenSeat(game), awaited(game), game.barred], () =>
      game.you === null ? invitation(game, live) : whileSeated(game, live),
    );
  }
  return { element, show };
}

/** @param {Game} game */
function drawSeats(game) {
  const free = game.seats.filter((seat) => seat.presence === null).length;
  const wanted = count(free, ["more player", "more players"], ["игрока", "игроков", "игроков"]);
  const chairs = game.seats.map((seat, number) =>
    h(
      "li",
      { class: seat.presence ? "" : "free", "data-seat": number },
      seatAvatar(game, number),
      seat.player && number !== game.you ? playerLink(seat.player) : seatLabel(game, number),
      number === game.you
        ? h("small", { class: "remark" }, say("you", "вы"))
        : seatRemark(game, number),
      game.you === 0 && number > 0 && removeButton(seat.player ?? seat.invited),
    ),
  );
  return [
    h("h2", {}, say(`Waiting for ${wanted}`, `Ждём ещё ${wanted}`)),
    h("ul", { class: "two-lines" }, chairs),
    game.closes_at &&
      h(
        "p",
        { class: "small" },
        say("Until the table closes: ", "До закрытия стола: "),
        countdown(game.closes_at),
      ),
  ];
}

/** @param {Game} game */
const hasOpenSeat = ({ seats }) => seats.some((seat) => seat.presence === null && !seat.invited);

/** @param {Game} game */
const isCalled = ({ seats }) => seats.some(({ invited }) => invited && invited.id === shownPlayer);

/** @param {Game} game */
const awaited = ({ seats }) => seats.flatMap(({ invited }) => invited ?? []);

/** @param {import("./types.js").Person | null} person */
function removeButton(person) {
  if (!person) return null;
  const label = say("Remove", "Убрать");
  const question = {
    title: say(`Remove ${person.name}?`, `Убрать игрока ${person.name}?`),
    text: say("They cannot sit at this table again.", "Снова сесть за этот стол будет нельзя."),
    yes: label,
  };
  const remove = async () => (await confirmed(question)) && removePlayer(person.id);
  return actionButton(label, remove, { class: "button small", "data-key": person.id });
}

/**
 * @param {Game} game
 * @param {LiveGame} live
 */
function invitation(game, live) {
  if (game.barred.includes(`${shownPlayer}`))
    return noSeat(say("The host has removed you from this table", "Хозяин убрал вас из-за стола"));
  if (!isCalled(game) && !hasOpenSeat(game))
    return noSeat(
      say("The free seats are kept for others", "Свободные места оставлены для других"),
    );
  if ((game.members_only || !takesGuests) && !isMember) {
    return [
      h("h2", {}, say("This table is for members", "Этот стол для членов клуба")),
      h("a", { class: "button primary", href: "/register" }, say("Register", "Зарегистрироваться")),
      h("a", { class: "button", href: "/sign-in" }, say("I am a member", "Я уже в клубе")),
    ];
  }
  return [
    h("h2", {}, say("There is a seat for you", "Для вас есть место")),
    h(
      "p",
      {},
      shownPlayer === "none" && say("No registration is needed. ", "Регистрация не нужна. "),
      say(
        "The game starts when the last seat is taken.",
        "Партия начнётся, когда займут последнее место.",
      ),
    ),
    actionButton(say("Take a seat", "Сесть за стол"), () => sitDown(live), {
      class: "button primary large",
      "data-key": "seat",
    }),
    isCalled(game) && actionButton(say("Decline", "Отказаться"), () => decline(live)),
  ];
}

/** @param {string} reason */
const noSeat = (reason) => [
  h("h2", {}, reason),
  h("a", { class: "button", href: "/" }, say("To the lobby", "В зал")),
];

/**
 * @param {Game} game
 * @param {LiveGame} live
 */
function whileSeated(game, live) {
  const link = `/g/${game.id}${game.invite ? `?invite=${game.invite}` : ""}`;
  return [
    hasOpenSeat(game)
      ? linkField(say("Invite friends with this link", "Позовите друзей по этой ссылке"), link)
      : h(
          "p",
          {},
          say(
            "The invited have been called, and their seats are kept.",
            "Приглашённых уже позвали, их места оставлены.",
          ),
        ),
    game.you === 0 && botsOffer(awaited(game)),
    actionButton([icon("leave"), say("Leave the table", "Выйти из-за стола")], () => getUp(live), {
      class: "button quiet",
    }),
  ];
}

/** @param {import("./types.js").Person[]} invited */
function botsOffer(invited) {
  let level = "club";
  const label = invited.length
    ? say("Or wait no longer", "Или не ждите")
    : say("Or give the free seats to bots", "Или отдайте свободные места ботам");
  const names = invited.map(({ name }) => name).join(", ");
  const question = {
    title: say("Start without the invited?", "Начать без приглашённых?"),
    text: say(
      `Bots take the seats kept for: ${names}.`,
      `Боты займут места, оставленные для: ${names}.`,
    ),
    yes: say("Start", "Начать"),
  };
  const start = async () => (!invited.length || (await confirmed(question))) && seatBots(level);
  return h(
    "div",
    { class: "stack" },
    segments({
      label,
      name: "level",
      choices: LEVELS,
      value: level,
      onChange: (chosen) => (level = chosen),
    }),
    actionButton([icon("bot"), say("Start with bots", "Начать с ботами")], start, {
      class: invited.length ? "button" : "button primary",
    }),
  );
}
