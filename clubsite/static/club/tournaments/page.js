/** `/t/ID`: a tournament, for its players, its organiser and whoever looks on. */

import { get, post, request } from "../core/api.js";
import { board } from "../core/board.js";
import { countdown } from "../core/countdown.js";
import { confirmed } from "../core/dialog.js";
import { h, icon, setTitle } from "../core/dom.js";
import { explain, load } from "../core/feedback.js";
import { actionButton } from "../core/forms.js";
import { figure, say } from "../core/i18n.js";
import { clockOf } from "../core/names.js";
import { playerLink } from "../core/people.js";
import { pushSwitch } from "../core/push-switch.js";
import { Region } from "../core/region.js";
import { currentPlayer, ensurePlayer } from "../core/session.js";
import { houseRulesFold } from "../lobby/game-row.js";
import { linkField } from "../play/link-field.js";
import { followTournament } from "../shell/calls.js";
import { apiPath, invite, place } from "./address.js";
import { toursPanel } from "./tours.js";
import { HOW_SCORED, lengthOf, nameOf, SCORINGS, stageOf } from "./words.js";

/** @typedef {import("club-api").Tournament} Tournament */

const LEAST_PAUSE_MS = 2_000;
const PAUSE_A_PLAYER_MS = 30; // So that a crowd asks the club no more often than a few do.
const path = `/tournaments/${place.dataset.id}`;

const [head, own, standings, tours, organising] = [0, 1, 2, 3, 4].map(
  () => new Region(h("div", { class: "stack" })),
);
const offline = h("p", { class: "note warn", role: "status", hidden: true });
let asked = 0;
let timer = 0;

/**
 * Shows an answer, unless a later request has been made meanwhile.
 * @param {Promise<Tournament>} answer
 */
async function take(answer) {
  const mine = ++asked;
  clearTimeout(timer);
  let pause = LEAST_PAUSE_MS;
  try {
    const [tournament, me] = await Promise.all([answer, currentPlayer()]);
    pause = isOver(tournament) ? 30_000 : Math.max(pause, tournament.players * PAUSE_A_PLAYER_MS);
    if (mine === asked) show(tournament, me?.id);
  } finally {
    if (mine === asked) timer = setTimeout(refresh, pause);
  }
}

function refresh() {
  if (document.hidden) return;
  take(get(apiPath())).catch((error) => {
    offline.textContent = explain(error);
    offline.hidden = false;
  });
}

/** @param {Tournament} tournament */
const isOver = ({ status }) => status === "finished" || status === "cancelled";

/** @type {(tournament: Tournament, ownId?: string) => void} */
function show(tournament, ownId) {
  const { status, tour, next_tour_at, starts_at, you, may_join, my_game, games, plan } = tournament;
  const mayManage = tournament.organiser.id === ownId && !isOver(tournament);
  offline.hidden = true;
  setTitle(nameOf(tournament));
  head.show([tournament.name, status, tour, tournament.invite, ownId], () => heading(tournament));
  const mine = games.find(({ id }) => id === my_game);
  own.show([status, next_tour_at, starts_at, you, may_join, mine], () => ownPart(tournament, mine));
  standings.show([tournament.standings, tour, ownId, mayManage], () =>
    standingsPanel(tournament, ownId, mayManage),
  );
  tours.show([games, plan], () => toursPanel(tournament));
  organising.show([mayManage, status], () => mayManage && organiserPanel(tournament));
}

/** @param {Tournament} tournament */
function heading(tournament) {
  const { scoring, members_only, min_authority, house_rules } = tournament;
  const terms = [
    stageOf(tournament),
    lengthOf(tournament),
    SCORINGS[scoring],
    clockOf(tournament),
    tournament.private && say("Private", "Закрытый"),
    members_only && say("No guests", "Без гостей"),
    min_authority !== null &&
      say(`Authority from ${min_authority}`, `Авторитет от ${min_authority}`),
  ];
  const key = tournament.invite ?? invite;
  const rules = { ...house_rules };
  delete rules.rounds;
  return [
    h("h1", { class: "users-text" }, h("bdi", {}, nameOf(tournament))),
    h(
      "p",
      { class: "row" },
      terms.map((text) => text && h("span", { class: "badge" }, text)),
    ),
    h(
      "p",
      { class: "small muted organiser" },
      say("Organiser: ", "Организатор: "),
      playerLink(tournament.organiser),
    ),
    houseRulesFold({ kind: "thousand", house_rules: rules }),
    !isOver(tournament) &&
      linkField(
        say("The link to it", "Ссылка на турнир"),
        `/t/${tournament.id}${key ? `?invite=${key}` : ""}`,
      ),
  ];
}

/** @type {(tournament: Tournament, game?: import("club-api").TournamentTable) => import("../core/dom.js").Content} */
function ownPart(tournament, game) {
  const { status, you, may_join, next_tour_at, starts_at, tour, tours } = tournament;
  if (isOver(tournament)) return null;
  const join = async () => (await ensurePlayer(), take(post(`${path}/join`, { invite })));
  const isPlaying = game && !game.finished;
  const hasMore = you === "in" && tour < tours;
  const begins = status === "upcoming" ? starts_at : next_tour_at;
  return h(
    "section",
    { class: "panel stack" },
    begins &&
      h(
        "p",
        {},
        tour
          ? say("The next tour in ", "Следующий тур через ")
          : say("Starts in ", "Начало через "),
        countdown(begins),
      ),
    h("p", { role: "status" }, ownStanding(tournament, Boolean(isPlaying))),
    h(
      "div",
      { class: "row" },
      isPlaying &&
        h("a", { class: "button primary", href: `/g/${game.id}` }, say("To the table", "За стол")),
      may_join &&
        actionButton(you ? say("Come back", "Вернуться") : say("Join", "Участвовать"), join, {
          class: "button primary",
        }),
      hasMore && actionButton(say("Withdraw", "Сняться"), () => withdraw(tournament)),
    ),
    hasMore && pushSwitch(),
  );
}

/** @type {(tournament: Tournament, isPlaying: boolean) => string} */
function ownStanding({ you, may_join, tour, tours }, isPlaying) {
  if (you === "removed")
    return say("The organiser has removed you.", "Организатор исключил вас из турнира.");
  if (you === "withdrawn")
    return say(
      "You are not seated in the tours to come.",
      "В следующих турах вас за стол не посадят.",
    );
  if (!you && !may_join) return say("It takes no more players.", "Вступить уже нельзя.");
  if (!you)
    return tour
      ? say(
          "You can still join, and play from the next tour.",
          "Вступить ещё можно: вы начнёте со следующего тура.",
        )
      : say("Join, and you will be called to your table.", "Запишитесь, и вас позовут за стол.");
  if (isPlaying) return say("Your game is under way.", "Ваша партия идёт.");
  return tour === tours
    ? say("The other tables are finishing.", "Остальные столы доигрывают.")
    : say(
        "You are in. This page will take you to your table, and any other will call you.",
        "Вы участвуете. С этой страницы вы попадёте за стол сами, а с любой другой вас позовут.",
      );
}

/** @param {Tournament} tournament */
async function withdraw({ tour }) {
  const question = {
    title: say("Withdraw?", "Сняться с турнира?"),
    text: say(
      "You keep your points, and are seated in no further tour. A game that you are in goes on.",
      "Очки останутся, но в следующих турах вас не посадят. Начатая партия продолжится.",
    ),
    yes: say("Withdraw", "Сняться"),
  };
  if (!tour || (await confirmed(question))) await take(post(`${path}/leave`, { invite }));
}

/** @type {(tournament: Tournament, ownId: string | undefined, mayManage: boolean) => HTMLElement} */
function standingsPanel({ standings: rows, tour, scoring }, ownId, mayManage) {
  /** @type {Record<string, (row: import("club-api").Standing) => import("../core/dom.js").Content>} */
  const columns = {};
  if (tour) {
    columns[say("Points", "Очки")] = ({ points, withdrawn }) => [
      withdrawn && h("small", { class: "muted" }, say("out ", "выбыл ")),
      h("b", {}, points),
    ];
    columns[say("Score", "Счёт")] = ({ score }) => figure(score);
  }
  if (mayManage) columns[say("Remove", "Убрать")] = ({ player }) => removeButton(player);
  const hasResults = rows.some(({ games }) => games);
  const file = {
    class: "button quiet small",
    href: `/api/v1${apiPath("/standings.csv")}`,
    download: true,
  };
  return h(
    "section",
    { class: "panel stack", id: "standings" },
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, tour ? say("Standings", "Таблица") : say("Players", "Участники")),
      hasResults && h("a", file, icon("download"), "CSV"),
    ),
    rows.length
      ? board(
          hasResults ? rows : rows.map((row, index) => ({ ...row, place: index + 1 })),
          columns,
          ownId,
        )
      : h("p", { class: "empty" }, say("Nobody has joined yet.", "Пока никто не записался.")),
    h("p", { class: "small muted" }, HOW_SCORED[scoring]),
  );
}

/** @param {import("../core/people.js").NameTag} player */
function removeButton({ id, name }) {
  const question = {
    title: say(`Remove ${name}?`, `Исключить: ${name}?`),
    text: say(
      "They lose their points, and cannot join again.",
      "Очки игрока пропадут, и вступить снова будет нельзя.",
    ),
    yes: say("Remove", "Исключить"),
  };
  async function remove() {
    if (await confirmed(question))
      await take(request("DELETE", `${path}/players/${id}`).then(() => get(apiPath())));
  }
  return actionButton(icon("close"), remove, {
    class: "button quiet small",
    "aria-label": question.title,
  });
}

/** @param {Tournament} tournament */
function organiserPanel({ status }) {
  const question = {
    title: say("Call the tournament off?", "Отменить турнир?"),
    text: say(
      "Its players are told. This cannot be undone.",
      "Участники получат уведомление. Вернуть турнир будет нельзя.",
    ),
    yes: say("Call it off", "Отменить турнир"),
  };
  const cancel = async () => (await confirmed(question)) && take(post(`${path}/cancel`));
  return h(
    "div",
    { class: "row" },
    status === "upcoming" &&
      actionButton(say("Start now", "Начать сейчас"), () => take(post(`${path}/start`))),
    actionButton(question.yes, cancel, { class: "button quiet" }),
  );
}

followTournament(place.dataset.id);
document.addEventListener("visibilitychange", refresh);
load(place, async () => {
  await currentPlayer();
  await take(get(apiPath())).catch((error) => (clearTimeout(timer), Promise.reject(error)));
  return [offline, ...[head, own, organising, standings, tours].map((region) => region.element)];
});
