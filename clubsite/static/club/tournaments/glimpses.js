/** Tournaments on other pages: the next few in the lobby, and a player's places. */

import { get } from "../core/api.js";
import { h, icon } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { pagedList } from "../core/paged.js";
import { tournamentRow } from "./words.js";

const IN_THE_LOBBY = 2;

export async function nextTournaments() {
  const pages = await Promise.all(
    ["running", "upcoming"].map((status) => get(`/tournaments?status=${status}`)),
  );
  /** @type {import("./words.js").Listed[]} */
  const all = pages.flatMap((page) => page.results);
  const mineFirst = all.sort((a, b) => Number(b.you === "in") - Number(a.you === "in"));
  const none = say("None is announced yet.", "Пока ни одного не объявлено.");
  return pagedList(
    { results: mineFirst.slice(0, IN_THE_LOBBY), next: null },
    (one) => tournamentRow(one),
    none,
  );
}

/** @param {string} playerId */
export async function medalsPanel(playerId) {
  const page = await get(`/players/${playerId}/medals`);
  /** @param {import("club-api").Medal} medal */
  const row = ({ place, tournament }) =>
    tournamentRow(tournament, say(["1st", "2nd", "3rd"][place - 1] + " place", `${place}-е место`));
  const title = h("h2", {}, icon("trophy"), " ", say("Tournaments", "Турниры"));
  return page.results.length > 0 && h("section", { class: "panel" }, title, pagedList(page, row));
}
