/** The daily deal, and the top of its leaderboard. */

import { get } from "../core/api.js";
import { board } from "../core/board.js";
import { countdown } from "../core/countdown.js";
import { h } from "../core/dom.js";
import { actionButton } from "../core/forms.js";
import { count, figure, say } from "../core/i18n.js";
import { cardCount, moveCount } from "../core/names.js";
import { createTable } from "../core/seating.js";
import { currentPlayer } from "../core/session.js";

/** @typedef {import("club-api").DailyPlace} DailyRow */

const TOP = 3;

const PITCHES = {
  forty_thieves: say(
    "One deal of Forty Thieves for everybody, and it can be won.",
    "«Сорок разбойников»: один расклад на всех, и он точно сходится.",
  ),
  thousand: say(
    "Six deals of Thousand for everybody, against two masters.",
    "«Тысяча»: шесть сдач, одни на всех, против двух мастеров.",
  ),
};

export async function dailyDeals() {
  const ownId = (await currentPlayer())?.id;
  const [thieves, thousand] = await Promise.all(
    Object.keys(PITCHES).map((kind) =>
      Promise.all([get(`/daily?kind=${kind}`), get(`/daily/leaderboard?kind=${kind}`)]),
    ),
  );
  return [
    ...dailyDeal("forty_thieves", thieves[0], thieves[1].results, ownId),
    ...dailyDeal("thousand", thousand[0], thousand[1].results, ownId),
    h(
      "p",
      { class: "row spread small muted" },
      h("span", {}, say("Next in ", "Новые через "), countdown(thieves[0].ends_at)),
      h("a", { href: "/leaderboards#daily" }, say("All results", "Все результаты")),
    ),
  ];
}

/** @type {(kind: keyof PITCHES, daily: import("club-api").Daily, top: DailyRow[], ownId?: string) => import("../core/dom.js").Piece[]} */
function dailyDeal(kind, daily, top, ownId) {
  const streak = count(
    daily.streak,
    ["day in a row", "days in a row"],
    ["день подряд", "дня подряд", "дней подряд"],
  );
  return [
    h("p", { class: "muted" }, PITCHES[kind]),
    daily.streak > 1 && h("p", {}, h("span", { class: "badge warn" }, streak)),
    myAttempt(kind, daily.game),
    top.length > 0 && dailyBoard(top.slice(0, TOP), ownId),
  ];
}

/**
 * @param {DailyRow[]} rows
 * @param {string} [ownId]
 */
export function dailyBoard(rows, ownId) {
  if ("score" in rows[0])
    return board(rows, { [say("Score", "Счёт")]: (row) => figure(row.score ?? 0) }, ownId);
  return board(
    rows,
    { [say("Cards", "Карты")]: (row) => row.cards, [say("Moves", "Ходы")]: (row) => row.moves },
    ownId,
  );
}

/** @type {(kind: string, game: import("club-api").DailyGame | null) => HTMLElement} */
function myAttempt(kind, game) {
  const isThousand = kind === "thousand";
  const play = () =>
    createTable({ kind, options: { deal: "daily", ...(!isThousand && { autoplay: true }) } });
  const label = isThousand
    ? say("Play today's Thousand", "Сыграть «Тысячу» дня")
    : say("Play today's deal", "Сыграть расклад дня");
  if (!game) return actionButton(label, play, { class: "button primary" });
  if (!game.finished)
    return h(
      "a",
      { class: "button primary", href: `/g/${game.id}` },
      say("Carry on", "Продолжить"),
    );
  const result = [
    ...(isThousand
      ? [
          game.score === undefined
            ? say("not played out", "не доиграно")
            : say("score ", "счёт ") + figure(game.score),
        ]
      : [cardCount(game.cards ?? 0), moveCount(game.moves ?? 0)]),
    game.place && say(`place ${game.place}`, `${game.place}-е место`),
  ];
  const link = h("a", { href: `/g/${game.id}` }, result.filter(Boolean).join(", "));
  return h("p", { class: "note good" }, say("You today: ", "Вы сегодня: "), link);
}
