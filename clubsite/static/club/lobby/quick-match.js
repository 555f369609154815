/** Waiting to be seated with other people. */

import { get, post, request } from "../core/api.js";
import { byId, fill, h } from "../core/dom.js";
import { announce, explain, toastError } from "../core/feedback.js";
import { actionButton, segments } from "../core/forms.js";
import { randomHex } from "../core/hex.js";
import { say } from "../core/i18n.js";
import { PACES } from "../core/names.js";
import { botLevel } from "../core/preferences.js";
import { Region } from "../core/region.js";
import { goToGame } from "../core/seating.js";
import { ensurePlayer } from "../core/session.js";
import { secondsUntil } from "../core/time.js";
import { kinds } from "../games/registry.js";

/** @typedef {import("club-api").Ticket} Ticket */

/** @type {Record<number, string>} */
const SIZES = { 2: say("As two", "Вдвоём"), 3: say("As three", "Втроём") };

const panel = byId("quick-match");
const crowd = h("small");
const smallerTable = new Region(h("div", { class: "row" }));
/** A matched ticket lingers, and must not send us back to a game that we have just left. */
let seeking = false;
let leaving = false;
let shown = "";
let botsTimer = 0;

/**
 * @param {string} kind
 * @param {string} [pace]
 * @param {number} [seats]
 */
export async function seek(kind, pace = "live", seats = undefined) {
  await ensurePlayer();
  seeking = true; // Already now, since the socket may tell of a match before the answer does.
  showTicket(await post("/quick-match", { kind, pace, seats, entropy: randomHex() }));
  panel.focus();
}

/** @param {Ticket | null} ticket */
export function showTicket(ticket) {
  if (leaving) return;
  if (ticket?.game && seeking) return void goToMatch(ticket.game);
  const waiting = ticket?.status === "waiting";
  seeking ||= waiting;
  panel.hidden = !waiting;
  if (waiting)
    fill(
      crowd,
      ticket.waiting > 1 &&
        say(`Waiting now: ${ticket.waiting}. `, `Сейчас ждут: ${ticket.waiting}. `),
    );
  if (waiting)
    smallerTable.show([ticket.pace, ticket.fewer_seats], () => offerOfFewerSeats(ticket));
  const wish = waiting ? `${ticket.kind} ${ticket.pace} ${ticket.seats} ${ticket.bots_at}` : "";
  if (wish === shown) return;
  shown = wish;
  clearTimeout(botsTimer);
  if (waiting) draw(ticket);
}

/**
 * A game for two starts only when both have asked for it.
 * @param {Ticket} ticket
 */
function offerOfFewerSeats({ kind, pace, fewer_seats }) {
  if (!fewer_seats) return null;
  const label = fewer_seats.ready
    ? say("Somebody is ready: play as two", "Соперник готов: играть вдвоём")
    : say("Offer a game for two", "Предложить игру вдвоём");
  return actionButton(label, () => seek(kind, pace, fewer_seats.seats), {
    class: "button primary",
  });
}

/** @param {Ticket} ticket */
function draw({ kind, pace, seats, bots_at }) {
  const sizes = kinds[kind].offer.seek?.seats;
  const advice = h(
    "small",
    { class: "muted" },
    say(
      "The game starts as soon as the table is full.",
      "Партия начнётся, как только соберётся стол.",
    ),
  );
  const bots = actionButton(say("Play with bots", "Позвать ботов"), playWithBots, {
    class: "button primary",
    hidden: true,
  });
  fill(
    panel,
    h(
      "p",
      {},
      h("strong", {}, say("Looking for people: ", "Ищем соперников: "), kinds[kind].title),
      h("br"),
      crowd,
      advice,
    ),
    segments({
      label: say("Pace", "Темп"),
      name: "quick-pace",
      choices: { live: PACES.live, async: PACES.async },
      value: pace,
      onChange: (chosen) => seek(kind, chosen, seats).catch(toastError),
    }),
    sizes &&
      segments({
        label: say("Players", "Игроков"),
        name: "quick-seats",
        choices: Object.fromEntries(sizes.map((size) => [size, SIZES[size]])),
        value: `${seats}`,
        onChange: (chosen) => seek(kind, pace, Number(chosen)).catch(toastError),
      }),
    h(
      "div",
      { class: "row" },
      smallerTable.element,
      bots,
      actionButton(say("Cancel", "Отменить"), cancel),
    ),
  );
  botsTimer = setTimeout(
    () => {
      advice.textContent = say(
        "The table is not full yet. Wait a little more, or let bots take the free seats.",
        "Стол пока не собрался. Можно подождать ещё или отдать свободные места ботам.",
      );
      announce(advice.textContent);
      bots.hidden = false;
      // The offer of a smaller table comes with this moment, which the socket does not announce.
      if (sizes) setTimeout(lookAgain, 1_000);
    },
    secondsUntil(bots_at) * 1_000,
  );
}

function lookAgain() {
  if (!shown || leaving) return;
  get("/quick-match").then((ticket) => shown && showTicket(ticket), explain);
}

async function playWithBots() {
  showTicket(await post("/quick-match/bots", { level: botLevel() }));
}

async function cancel() {
  await request("DELETE", "/quick-match");
  showTicket(null);
}

/** @param {string} game */
async function goToMatch(game) {
  leaving = true;
  await request("DELETE", "/quick-match").catch(toastError);
  await goToGame(game);
  seeking = leaving = false;
  showTicket(null);
}
