/** How a game ended: in a line, as a table, and as a plot. */

import { h, icon } from "../../core/dom.js";
import { figure, say } from "../../core/i18n.js";
import { playerLink } from "../../core/people.js";
import { linePlot } from "../../core/plot.js";
import { kind } from "../kind.js";
import { seatAvatar, seatLabel, seatName, seatRemark } from "../seats.js";

/** @import { Game } from "../types.js" */

/** @type {Record<string, string>} */
const WITHOUT_WINNER = {
  ranked: say("No card went up, so nobody wins", "Ни одна карта не ушла в дом: победителя нет"),
  abandoned: say("The game was left unfinished", "Партия осталась недоигранной"),
  expired: say("The table closed before it filled", "Стол закрылся, не дождавшись игроков"),
};

/** @param {Game} game */
export function headline(game) {
  const own = kind.headline?.(game);
  if (own) return own;
  const { reason = "", winners = [] } = game.result ?? {};
  if (!winners.length) return WITHOUT_WINNER[reason] ?? say("The game is over", "Партия окончена");
  if (winners.some((seat) => seat === game.you && !game.result?.credited.includes(seat))) {
    return say(
      "A bot played for you, so this is not your win",
      "За вас играл бот, и победа вам не засчитана",
    );
  }
  if (winners.length > 1) {
    // Several names could fill the screen, and the standings below mark the winners.
    return winners.some((seat) => seat === game.you)
      ? say("You share the win", "Вы делите победу")
      : say("The win is shared", "Победа разделена");
  }
  const winner = seatLabel(game, winners[0]);
  return winners[0] === game.you
    ? say("You win!", "Вы победили!")
    : say([winner, " wins"], ["Побеждает ", winner]);
}

/** @param {Game} game */
export function standings(game) {
  const winners = game.result?.winners ?? [];
  const tallies = game.result && kind.standings(game.result);
  if (!tallies) return null;
  /** @param {number} seat */
  const won = (seat) => Number(winners.includes(seat));
  const order = [...game.seats.keys()].sort(
    (a, b) => won(b) - won(a) || tallies[b].score - tallies[a].score,
  );
  const lines = order.map((number) => {
    const seat = game.seats[number];
    const { score, outOf, remark } = tallies[number];
    return h(
      "li",
      {},
      seatAvatar(game, number),
      h(
        "span",
        { class: "grow" },
        seat.player ? playerLink(seat.player) : seatName(game, number),
        " ",
        seat.presence !== "disconnected" && seatRemark(game, number),
      ),
      winners.includes(number) &&
        h(
          "span",
          { class: "trophy", role: "img", "aria-label": say("winner", "победитель") },
          icon("trophy"),
        ),
      h(
        "span",
        { class: "number" },
        h("b", {}, figure(score), outOf && ` / ${outOf}`),
        remark && h("small", { class: "remark" }, remark),
      ),
    );
  });
  return h("ol", { class: "items standings" }, lines);
}

/** @param {Game} game */
export async function plot(game) {
  const course = await kind.course?.(game);
  if (!course || course.scores.every((scores) => scores.length < 2)) return null;
  return linePlot({
    label: course.label,
    series: course.scores.map((scores, seat) => ({
      name: seatName(game, seat),
      points: scores.map((y, x) => [x, y]),
    })),
    marks: course.marks,
    xLabel: (x) => (x ? course.stepName(x) : ""),
  });
}
