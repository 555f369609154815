/** How a tournament is named and summed up. */

import { h } from "../core/dom.js";
import { count, say } from "../core/i18n.js";
import { dateAndTime } from "../core/time.js";

/** @typedef {import("club-api").ListedTournament} Listed */

export const SCORINGS = {
  places: say("By places", "По местам"),
  duplicate: say("Duplicate", "Дубликат"),
};

export const HOW_SCORED = {
  places: say(
    "A game gives 4, 2 and 0 points by its scores. The sum of scores breaks a tie.",
    "За партию дают 4, 2 и 0 очков по счёту. При равенстве выше тот, у кого больше сумма счёта.",
  ),
  duplicate: say(
    "Every table gets the same cards. A round gives you 2 points for each holder of your hand who did worse, and 1 for each who did the same.",
    "У всех столов одни и те же карты. За кон вы получаете 2 очка за каждого, кто с вашими картами сыграл хуже, и 1 — если так же.",
  ),
};

/** @param {Listed} tournament */
export const nameOf = ({ name }) => name || say("Tournament", "Турнир");

/** @param {Listed} tournament */
export function lengthOf({ tours, rounds }) {
  const many = count(tours, ["tour", "tours"], ["тур", "тура", "туров"]);
  return many + say(" of ", " по ") + count(rounds, ["round", "rounds"], ["кон", "кона", "конов"]);
}

/** @param {Listed} tournament */
export function stageOf({ status, starts_at, tour, tours }) {
  return {
    upcoming: dateAndTime(starts_at),
    running: say(`Tour ${tour} of ${tours}`, `Тур ${tour} из ${tours}`),
    finished: say("Over", "Окончен"),
    cancelled: say("Cancelled", "Отменён"),
  }[status];
}

/**
 * @param {Listed} tournament
 * @param {string | false} [badge]
 */
export function tournamentRow(
  tournament,
  badge = tournament.you === "in" && say("you are in", "вы участвуете"),
) {
  const { id, players, scoring } = tournament;
  const people = count(players, ["player", "players"], ["игрок", "игрока", "игроков"]);
  const facts = [stageOf(tournament), people, scoring === "duplicate" && SCORINGS.duplicate];
  return h(
    "li",
    {},
    h(
      "div",
      { class: "grow" },
      h("a", { class: "users-text", href: `/t/${id}` }, h("bdi", {}, nameOf(tournament))),
      h("p", { class: "small muted" }, facts.filter(Boolean).join(" · ")),
    ),
    badge && h("span", { class: "badge good" }, badge),
  );
}
