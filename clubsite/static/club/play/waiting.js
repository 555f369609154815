/** A table that is still filling. */

import { countdown } from "../core/countdown.js";
import { h, icon } from "../core/dom.js";
import { actionButton, segments } from "../core/forms.js";
import { count, say } from "../core/i18n.js";
import { LEVELS } from "../core/names.js";
import { kind } from "./kind.js";
import { linkField } from "./link-field.js";
import { Region } from "./region.js";
import { getUp, seatBots, sitDown } from "./seating.js";
import { seatAvatar, seatLabel, seatRemark } from "./seats.js";
import { badges, rulesInForce, schoolLinks } from "./terms.js";

/** @import { Game } from "./types.js" */
/** @import { LiveGame } from "./live-game.js" */

/** @param {LiveGame} live */
export function waitingRoom(live) {
  const seats = new Region(h("div", { class: "felt stack waiting-seats" }));
  const actions = new Region(h("div", { class: "stack" }));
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
      ),
      h("section", { class: "panel" }, actions.element),
    ),
  );

  /** @param {Game} game */
  function show(game) {
    seats.show([game.seats, game.you, game.closes_at], () => drawSeats(game));
    actions.show(game.you, () => (game.you === null ? invitation(live) : whileSeated(game, live)));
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
      { class: seat.presence ? "" : "free" },
      seatAvatar(seat),
      seatLabel(game, number),
      number === game.you
        ? h("small", { class: "remark" }, say("you", "вы"))
        : seatRemark(game, number),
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

/** @param {LiveGame} live */
function invitation(live) {
  return [
    h("h2", {}, say("There is a seat for you", "Для вас есть место")),
    h(
      "p",
      {},
      say(
        "No registration is needed. The game starts when the last seat is taken.",
        "Регистрация не нужна. Партия начнётся, когда займут последнее место.",
      ),
    ),
    actionButton(say("Take a seat", "Сесть за стол"), () => sitDown(live), {
      class: "button primary large",
      "data-key": "seat",
    }),
  ];
}

/**
 * @param {Game} game
 * @param {LiveGame} live
 */
function whileSeated(game, live) {
  const link = `/g/${game.id}${game.invite ? `?invite=${game.invite}` : ""}`;
  return [
    linkField(say("Invite friends with this link", "Позовите друзей по этой ссылке"), link),
    game.you === 0 && botsOffer(),
    actionButton([icon("leave"), say("Leave the table", "Выйти из-за стола")], () => getUp(live), {
      class: "button quiet",
    }),
  ];
}

function botsOffer() {
  let level = "club";
  const label = say("Or give the free seats to bots", "Или отдайте свободные места ботам");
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
    actionButton([icon("bot"), say("Start with bots", "Начать с ботами")], () => seatBots(level), {
      class: "button primary",
    }),
  );
}
