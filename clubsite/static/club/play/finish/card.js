/** The game's card: all that there is to see and do after the finish. */

import { h, icon } from "../../core/dom.js";
import { load } from "../../core/feedback.js";
import { say } from "../../core/i18n.js";
import { dailyBoardPath } from "../../core/names.js";
import { followTournament } from "../../shell/calls.js";
import { apiPath, pagePath } from "../address.js";
import { othersOf } from "../seats.js";
import { afterwords } from "./afterwords.js";
import { complainButton } from "../complaint.js";
import { dailyRounds } from "./daily-rounds.js";
import { fairDeal } from "./fair-deal.js";
import { rematch } from "./rematch.js";
import { headline, plot, standings } from "./result.js";
import { shareButton } from "./sharing.js";

/** @import { Game } from "../types.js" */

const VOIDED = say(
  "A moderator has voided this game. It counts for nobody's rating, statistics or Authority.",
  "Модератор аннулировал эту партию. Она никому не идёт в рейтинг, статистику и Авторитет.",
);

/** @param {Game} game */
export function gameCard(game) {
  const title = h("h2", { class: "headline", tabindex: -1 }, headline(game));
  const lobby = h("a", { class: "button", href: "/" }, say("To the lobby", "В зал"));
  const results = standings(game);
  if (!results) return h("section", { class: "panel stack game-card" }, title, lobby);

  const chart = h("div");
  load(chart, () => plot(game));
  const again = game.you === null || game.tournament ? null : rematch(game);
  if (game.tournament && game.you !== null) followTournament(game.tournament);
  const hasCompany = othersOf(game).length > 0;
  const replay = h(
    "a",
    { class: "button", href: pagePath("/replay") },
    icon("play"),
    game.fair_deal.seed ? say("Replay and review", "Повтор и разбор") : say("Replay", "Повтор"),
  );
  return h(
    "div",
    { class: "stack game-card" },
    h(
      "section",
      { class: "panel stack" },
      title,
      game.voided && h("p", { class: "note warn" }, VOIDED),
      h(
        "div",
        { class: "columns" },
        h(
          "div",
          { class: "stack" },
          results,
          again?.offer,
          h("div", { class: "row next" }, again?.button, toTournament(game), replay, lobby),
        ),
        chart,
      ),
      h(
        "div",
        { class: "row extras" },
        dailyResults(game),
        shareButton(game),
        recordLink(game),
        hasCompany && complainButton(game),
      ),
    ),
    dailyRounds(game),
    h("div", { class: "columns" }, hasCompany && afterwords(game), fairDeal(game)),
  );
}

/** @param {Game} game */
function toTournament({ tournament }) {
  const link = { class: "button primary", href: `/t/${tournament}` };
  return tournament && h("a", link, icon("trophy"), say("To the tournament", "К турниру"));
}

/** @param {Game} game */
function dailyResults({ fair_deal, kind }) {
  const link = { class: "button quiet small", href: dailyBoardPath(kind) };
  const isOfToday = !fair_deal.seed && fair_deal.sealed_until;
  return isOfToday && h("a", link, icon("trophy"), say("Today's results", "Результаты дня"));
}

/** @param {Game} game */
function recordLink(game) {
  const link = {
    class: "button quiet small",
    href: `/api/v1${apiPath("/record")}`,
    download: true,
  };
  return (
    game.fair_deal.seed &&
    h("a", link, icon("download"), say("Download the record", "Скачать запись"))
  );
}
