/** Calls to a table, on whatever page is open: a challenge, and a live game that is under way. */

import { post } from "../core/api.js";
import { byId, fill, h, icon } from "../core/dom.js";
import { actionButton } from "../core/forms.js";
import { count, say } from "../core/i18n.js";
import { clockOf } from "../core/names.js";
import { nameElement, shownName } from "../core/people.js";
import { goToGame, takeSeat } from "../core/seating.js";
import { kinds } from "../games/registry.js";
import { changeNews, onNews } from "./news.js";

/** @import { ListedGame } from "../lobby/game-row.js" */

/** The notices that a call stands in for. */
export const CALLS = new Set(["challenge", "rematch", "game_started"]);

const PUT_AWAY = "club:calls-put-away";

const TAKEN_TO = "club:taken-to";

let shown = "";

/**
 * From now on this page leads to the player's next table of a tournament by itself.
 * @param {string | undefined} id
 */
export function followTournament(id) {
  onNews(({ lobby }) => goToOwnTable(lobby, id));
  document.addEventListener("visibilitychange", () => changeNews({}));
}

/**
 * Once for each game, so that Back is not a trap.
 * @param {import("../lobby/tables.js").Lobby} lobby
 * @param {string | undefined} followed
 */
function goToOwnTable({ mine }, followed) {
  const game = mine.find((one) => one.tournament === followed && isUnderWay(one));
  if (
    !game ||
    location.pathname === `/g/${game.id}` ||
    sessionStorage.getItem(TAKEN_TO) === game.id
  )
    return;
  // In a hidden tab it would pass for the player's coming, and cost the others three waits.
  if (document.hidden) return;
  sessionStorage.setItem(TAKEN_TO, game.id);
  goToGame(game.id);
}

/**
 * Shows the most pressing call. The next takes its place when it is answered or put away.
 * @param {import("../lobby/tables.js").Lobby} lobby
 */
export function showCalls(lobby) {
  const putAway = sessionStorage.getItem(PUT_AWAY) ?? "";
  // At a table a call covers the cards, and a challenge by days can wait under the bell.
  const isAtTable = location.pathname.startsWith("/g/");
  const challenges = lobby.invited.filter(({ pace }) => !isAtTable || pace !== "async");
  const game = [...lobby.mine.filter(isUnderWay), ...challenges].find(
    (one) => !location.pathname.startsWith(`/g/${one.id}`) && !putAway.includes(keyOf(one)),
  );
  const facts = JSON.stringify(game ? [keyOf(game), game.seats[0].player] : null);
  if (facts === shown) return;
  shown = facts;
  byId("calls").hidden = !game;
  if (!game) return fill(byId("calls"));
  const onclick = () => {
    sessionStorage.setItem(PUT_AWAY, `${putAway} ${keyOf(game)}`);
    showCalls(lobby);
  };
  const later = { class: "button quiet small", "aria-label": say("Later", "Позже"), onclick };
  const [words, ...answers] = game.status === "waiting" ? challenge(game) : summons(game);
  const buttons = h("div", { class: "row" }, answers, h("button", later, icon("close")));
  fill(byId("calls"), h("div", { class: "table-call" }, words, buttons));
}

/**
 * @param {ListedGame} game
 * @returns {HTMLElement[]}
 */
export function answerButtons({ id }) {
  const accept = () => takeSeat(id).then(() => goToGame(id));
  return [
    actionButton(say("Accept", "Принять"), accept, { class: "button primary small" }),
    actionButton(say("Decline", "Отказаться"), () => post(`/games/${id}/decline`), {
      class: "button small",
    }),
  ];
}

/** @param {ListedGame} game */
const keyOf = ({ id, status }) => `${id}:${status}`;

/** @param {ListedGame} game */
function isUnderWay({ status, pace, seats, you, tournament }) {
  const hasCompany = Boolean(tournament) || seats.filter(({ player }) => player).length > 1;
  return status === "playing" && pace === "live" && hasCompany && !seats[Number(you)].left;
}

/** @param {ListedGame} game */
function challenge(game) {
  const rules = Object.keys(game.house_rules).length;
  const terms = [
    kinds[game.kind].title,
    clockOf(game),
    game.practice && say("practice", "учебная"),
    rules > 0 &&
      count(
        rules,
        ["house rule", "house rules"],
        ["особое правило", "особых правила", "особых правил"],
      ),
  ];
  const words = h(
    "p",
    {},
    h("b", {}, game.seats[0].player && nameElement(shownName(game.seats[0].player))),
    say(" calls you to a game: ", " зовёт вас сыграть: "),
    h("a", { href: `/g/${game.id}` }, terms.filter(Boolean).join(", ")),
  );
  return [words, ...answerButtons(game)];
}

/** @param {ListedGame} game */
function summons({ id, kind, tournament }) {
  return [
    h(
      "p",
      {},
      h("b", {}, tournament ? say("Tournament", "Турнир") : kinds[kind].title),
      say(": your game is under way", ": ваша партия идёт"),
    ),
    h("a", { class: "button primary small", href: `/g/${id}` }, say("To the table", "За стол")),
  ];
}
