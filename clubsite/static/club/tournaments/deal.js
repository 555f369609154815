/** `/t/ID/TOUR/ROUND`: one duplicate deal, and what each table made of it. */

import { cardElement } from "../cards/card.js";
import { get } from "../core/api.js";
import { h, icon, setTitle } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { say, signed } from "../core/i18n.js";
import { LEVELS, pointCount } from "../core/names.js";
import { nameElement, playerLink } from "../core/people.js";
import { currentPlayer } from "../core/session.js";
import { apiPath, pagePath, place } from "./address.js";
import { nameOf } from "./words.js";

const [tour, round] = [Number(place.dataset.tour), Number(place.dataset.round)];

/** @param {number} seat */
const handName = (seat) => say(`Hand ${seat + 1}`, `Рука ${seat + 1}`);

/** @type {(title: string, cards: string[]) => HTMLElement} */
const pile = (title, cards) =>
  h(
    "div",
    { class: "dealt" },
    h("b", {}, title),
    h(
      "div",
      {},
      cards.map((card) => cardElement(card)),
    ),
  );

/** @type {(table: import("club-api").DealtTable, ownId?: string) => HTMLElement} */
function tablePanel({ game, seq, declarer, contract, made, conceded, seats }, ownId) {
  const ending = made
    ? say("made", "сыгран")
    : conceded
      ? say("conceded", "расписан")
      : say("failed", "не сыгран");
  const rows = seats.map(({ player, bot, result, points, counts }, seat) =>
    h(
      "tr",
      { class: ownId && player?.id === ownId && "own" },
      h("td", {}, seat + 1),
      h(
        "td",
        {},
        player ? playerLink(player) : nameElement(`${say("Bot", "Бот")}: ${LEVELS[bot ?? "club"]}`),
      ),
      h("td", { class: "number" }, signed(result)),
      h("td", { class: "number muted" }, counts && pointCount(points)),
    ),
  );
  return h(
    "section",
    { class: "panel stack" },
    h(
      "div",
      { class: "row spread" },
      h("b", {}, `${handName(declarer)}: ${say("contract", "заказ")} ${contract}, ${ending}`),
      h(
        "a",
        { class: "button small", href: `/g/${game}/replay?seq=${seq}` },
        icon("play"),
        say("Replay", "Повтор"),
      ),
    ),
    h("table", { class: "board" }, h("tbody", {}, rows)),
  );
}

/** @type {(to: number, picture: string, label: string) => HTMLElement} */
const turnTo = (to, picture, label) =>
  h(
    "a",
    { class: "button small", href: pagePath(`/${tour}/${to}`), "aria-label": label },
    icon(picture),
  );

load(place, async () => {
  const me = await currentPlayer();
  /** @type {[import("club-api").Tournament, import("club-api").DuplicateDeal]} */
  const [tournament, deal] = await Promise.all([
    get(apiPath()),
    get(apiPath(`/tours/${tour}/deals/${round}`)),
  ]);
  const title = say(`Tour ${tour}, deal ${round}`, `Тур ${tour}, сдача ${round}`);
  /** @param {import("club-api").DealtTable} table */
  const isMine = ({ seats }) => Number(seats.some(({ player }) => player && player.id === me?.id));
  const opens = say(", opens the bidding", ", начинает торг");
  setTitle(title);
  return [
    h("a", { class: "users-text", href: pagePath() }, h("bdi", {}, nameOf(tournament))),
    h(
      "div",
      { class: "row" },
      h("h1", { class: "grow" }, title),
      round > 1 && turnTo(round - 1, "previous", say("The deal before", "Предыдущая сдача")),
      round < tournament.rounds &&
        turnTo(round + 1, "next", say("The next deal", "Следующая сдача")),
    ),
    h(
      "section",
      { class: "felt green hands" },
      deal.hands.map((hand, seat) =>
        pile(handName(seat) + (seat === deal.opener ? opens : ""), hand),
      ),
      pile(say("Talon", "Прикуп"), deal.talon),
    ),
    h(
      "div",
      { class: "columns" },
      deal.tables.sort((a, b) => isMine(b) - isMine(a)).map((table) => tablePanel(table, me?.id)),
    ),
  ];
});
