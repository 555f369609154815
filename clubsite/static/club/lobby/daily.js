/** The daily deal, and the top of its leaderboard. */

import { get } from "../core/api.js";
import { board } from "../core/board.js";
import { countdown } from "../core/countdown.js";
import { h } from "../core/dom.js";
import { actionButton } from "../core/forms.js";
import { count, say } from "../core/i18n.js";
import { cardCount, moveCount } from "../core/names.js";
import { createTable } from "../core/seating.js";
import { currentPlayer } from "../core/session.js";

/** @typedef {import("club-api").DailyPlace} DailyRow */

const TOP = 3;

export async function dailyDeal() {
  const [daily, { results }, player] = await Promise.all([
    get("/daily"),
    get("/daily/leaderboard"),
    currentPlayer(),
  ]);
  const streak = count(
    daily.streak,
    ["day in a row", "days in a row"],
    ["день подряд", "дня подряд", "дней подряд"],
  );
  return [
    h(
      "p",
      { class: "muted" },
      say(
        "One deal of Forty Thieves for everybody, and it can be won.",
        "«Сорок разбойников»: один расклад на всех, и он точно сходится.",
      ),
    ),
    daily.streak > 1 && h("p", {}, h("span", { class: "badge warn" }, streak)),
    myAttempt(daily.game),
    results.length > 0 && dailyBoard(results.slice(0, TOP), player?.id),
    h(
      "p",
      { class: "row spread small muted" },
      h("span", {}, say("Next in ", "Новый через "), countdown(daily.ends_at)),
      h("a", { href: "/leaderboards#daily" }, say("All results", "Все результаты")),
    ),
  ];
}

/**
 * @param {DailyRow[]} rows
 * @param {string} [ownId]
 */
export function dailyBoard(rows, ownId) {
  return board(
    rows,
    { [say("Cards", "Карты")]: (row) => row.cards, [say("Moves", "Ходы")]: (row) => row.moves },
    ownId,
  );
}

/** @param {{id: string, finished: boolean, cards: number, moves: number, place: number | null} | null} game */
function myAttempt(game) {
  const play = () =>
    createTable({ kind: "forty_thieves", options: { deal: "daily", autoplay: true } });
  if (!game)
    return actionButton(say("Play today's deal", "Сыграть расклад дня"), play, {
      class: "button primary",
    });
  if (!game.finished)
    return h(
      "a",
      { class: "button primary", href: `/g/${game.id}` },
      say("Carry on", "Продолжить"),
    );
  const result = [
    cardCount(game.cards),
    moveCount(game.moves),
    game.place && say(`place ${game.place}`, `${game.place}-е место`),
  ];
  const link = h("a", { href: `/g/${game.id}` }, result.filter(Boolean).join(", "));
  return h("p", { class: "note good" }, say("You today: ", "Вы сегодня: "), link);
}
