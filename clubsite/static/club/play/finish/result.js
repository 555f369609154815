/** How a game ended: in a line, as a table, and as a plot. */

import { get } from "../../core/api.js";
import { h, icon } from "../../core/dom.js";
import { figure, say } from "../../core/i18n.js";
import { moveCount } from "../../core/names.js";
import { playerLink } from "../../core/people.js";
import { linePlot } from "../../core/plot.js";
import { apiPath } from "../address.js";
import { allEvents } from "../history.js";
import { seatAvatar, seatLabel, seatName, seatRemark } from "../seats.js";
import { ALL_CARDS } from "../thieves/race.js";

/** @import { Game } from "../types.js" */

/** @type {Record<string, string>} */
const WITHOUT_WINNER = {
  abandoned: say("The game was left unfinished", "Партия осталась недоигранной"),
  expired: say("The table closed before it filled", "Стол закрылся, не дождавшись игроков"),
  resigned: say("Not this time", "В этот раз не сошёлся"),
};

/** @param {Game} game */
export function headline(game) {
  const { reason = "", winners = [] } = game.result ?? {};
  if (!winners.length) return WITHOUT_WINNER[reason] ?? say("The game is over", "Партия окончена");
  if (game.seats.length === 1) return say("The board is cleared!", "Пасьянс сошёлся!");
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
  const { winners = [], scores, cards, moves } = game.result ?? {};
  const tallies = scores ?? cards;
  if (!tallies) return null;
  /** @param {number} seat */
  const won = (seat) => Number(winners.includes(seat));
  const order = [...game.seats.keys()].sort((a, b) => won(b) - won(a) || tallies[b] - tallies[a]);
  const lines = order.map((number) => {
    const seat = game.seats[number];
    return h(
      "li",
      {},
      seatAvatar(seat),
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
        h("b", {}, figure(tallies[number]), cards && ` / ${ALL_CARDS}`),
        moves && h("small", { class: "remark" }, moveCount(moves[number])),
      ),
    );
  });
  return h("ol", { class: "items standings" }, lines);
}

/** @param {Game} game */
export async function plot(game) {
  const isThousand = game.kind === "thousand";
  const courses = isThousand ? await scoresByRound(game) : await cardsByMove(game);
  if (courses.every((course) => course.length < 2)) return null;
  return linePlot({
    label: isThousand
      ? say("The scores, round by round", "Счёт по конам")
      : say("Cards on the foundations, move by move", "Карты в домах по ходам"),
    series: courses.map((course, seat) => ({
      name: seatName(game, seat),
      points: course.map((y, x) => [x, y]),
    })),
    marks: isThousand ? [Number(game.options.barrel_at)] : [ALL_CARDS],
    xLabel: (x) => (!x ? "" : isThousand ? say(`round ${x}`, `кон ${x}`) : moveCount(x)),
  });
}

/** @param {import("../thousand/types.js").Thousand} game */
async function scoresByRound(game) {
  // A practice game may have begun from chosen scores.
  /** @type {number[]} */
  const start = game.practice
    ? (await get(apiPath("/replay", { seq: 1 }))).state.scores
    : game.seats.map(() => 0);
  return start.map((score, seat) => [score, ...game.state.sheet.map((row) => row[seat])]);
}

/** @param {Game} game */
async function cardsByMove(game) {
  const courses = game.seats.map(() => [0]);
  for (const { seat, by, data } of await allEvents()) {
    if (seat === null || !(data.card || data.steps)) continue;
    const course = courses[seat];
    if (by) course.push(course[course.length - 1]);
    for (const { from = "", to = "" } of data.steps ?? [data]) {
      course[course.length - 1] += Number(to.startsWith("f")) - Number(from.startsWith("f"));
    }
  }
  return courses;
}
