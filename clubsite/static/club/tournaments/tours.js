/** A tournament's tours: who sat with whom, and in duplicate the deals and their seed. */

import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { nameElement } from "../core/people.js";
import { pagePath } from "./address.js";

/** @typedef {import("club-api").Tournament} Tournament */

/** @param {Tournament} tournament */
export function toursPanel(tournament) {
  const shown = tournament.plan.filter(
    ({ tour, seed_hash }) => tour <= tournament.tour || seed_hash,
  );
  return (
    shown.length > 0 &&
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, say("Tours", "Туры")),
      shown.map((tour) => fold(tournament, tour)),
    )
  );
}

/** @type {(tournament: Tournament, tour: import("club-api").Tour) => HTMLElement} */
function fold({ games, rounds, scoring, tour: current }, { tour, finished, seed, seed_hash }) {
  const isSealed = scoring === "duplicate" && !finished;
  const tables = games.filter((game) => game.tour === tour).map((game) => tableRow(game, isSealed));
  const deals = Array.from({ length: rounds }, (_, index) =>
    h("a", { class: "button small", href: pagePath(`/${tour}/${index + 1}`) }, index + 1),
  );
  return h(
    "details",
    { open: tour === current },
    h("summary", {}, say(`Tour ${tour}`, `Тур ${tour}`)),
    h(
      "div",
      { class: "stack" },
      tables.length > 0 && h("ul", { class: "items" }, tables),
      seed && h("p", { class: "row" }, say("The deals:", "Сдачи:"), deals),
      seed_hash &&
        h(
          "p",
          { class: "small muted seed" },
          say("The seed's SHA-256: ", "SHA-256 зерна: "),
          h("code", {}, seed_hash),
        ),
      seed && h("p", { class: "small muted seed" }, say("Seed: ", "Зерно: "), h("code", {}, seed)),
    ),
  );
}

/** @type {(game: import("club-api").TournamentTable, isSealed: boolean) => HTMLElement} */
function tableRow({ id, players, finished, voided }, isSealed) {
  const state = voided
    ? say("void", "аннулирована")
    : finished
      ? say("over", "окончена")
      : say("playing", "играют");
  return h(
    "li",
    {},
    h(
      "span",
      { class: "grow company" },
      players.map(({ name }) => nameElement(name)),
    ),
    isSealed
      ? h("span", { class: "badge" }, state)
      : h("a", { class: "button small", href: `/g/${id}` }, state),
  );
}
