/** What stands above the table: that one is watching, a holiday, a daily game with no place. */

import { get } from "../core/api.js";
import { explain } from "../core/feedback.js";
import { say } from "../core/i18n.js";
import { dateAndTime, secondsUntil } from "../core/time.js";

/** @import { Game } from "./types.js" */

/** @type {Record<string, string>} */
const UNRANKED = {
  another_counts: say(
    "This game gets no place on the day's board: only your first of the day counts.",
    "Эта партия не попадёт в таблицу дня: в зачёт идёт только первая за день.",
  ),
  late: say(
    "The day ended before this game did, so it gets no place on the day's board.",
    "День закончился раньше этой партии, и в таблицу дня она не попадёт.",
  ),
  voided: say(
    "A voided game has no place on the day's board.",
    "Аннулированной партии нет в таблице дня.",
  ),
  banned: say(
    "While your ban lasts, you have no place on the day's board.",
    "Пока вы отстранены от игры, вас нет в таблице дня.",
  ),
  left: say(
    "A game that is not played to its end has no place on the day's board.",
    "Недоигранной партии нет в таблице дня.",
  ),
  guest: say(
    "Guests get no place on the day's board until they register.",
    "Гости попадают в таблицу дня после регистрации.",
  ),
};

/**
 * @param {Game} game
 * @param {string | null} unranked
 */
export function remarks(game, unranked) {
  const lines = unranked ? [UNRANKED[unranked]] : [];
  if (game.status !== "playing") return lines;
  if (game.you === null)
    lines.push(say("You are watching this game.", "Вы смотрите эту партию как зритель."));
  if (game.tournament && !game.closes_at)
    lines.push(
      say(
        "The tour's time is up, and bots are finishing the game.",
        "Время тура вышло, и партию доигрывают боты.",
      ),
    );
  for (const [seat, { player, holiday_until }] of game.seats.entries()) {
    if (!holiday_until || !secondsUntil(holiday_until)) continue;
    const until = dateAndTime(holiday_until);
    lines.push(
      seat === game.you
        ? say(
            `You are on holiday until ${until}. A move ends it.`,
            `Вы в отпуске до ${until}. Ход его закончит.`,
          )
        : say(
            `${player?.name} is on holiday until ${until}.`,
            `${player?.name} в отпуске до ${until}.`,
          ),
    );
  }
  return lines;
}

/**
 * Tells why a daily game will have no place: now, and again when its day runs out.
 * @param {Game} game
 * @param {(unranked: string | null) => void} tell
 */
export function watchRanking({ id, you, fair_deal: { sealed_until } }, tell) {
  if (!sealed_until || you === null) return;
  const ask = () => get(`/daily/games/${id}`).then(({ unranked }) => tell(unranked), explain);
  const secondsLeft = secondsUntil(sealed_until);
  if (secondsLeft) setTimeout(ask, (secondsLeft + 1) * 1000);
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  ask();
}
