/** Waiting to be seated with other people. */

import { post, request } from "../core/api.js";
import { byId, fill, h } from "../core/dom.js";
import { announce, toastError } from "../core/feedback.js";
import { actionButton, segments } from "../core/forms.js";
import { randomHex } from "../core/hex.js";
import { say } from "../core/i18n.js";
import { PACES } from "../core/names.js";
import { goToGame } from "../core/seating.js";
import { ensurePlayer } from "../core/session.js";
import { secondsUntil } from "../core/time.js";
import { kinds } from "../games/registry.js";

/** @typedef {{kind: string, pace: string, status: string, game: string | null, waiting: number, bots_at: string, bots_offered: boolean}} Ticket */

const panel = byId("quick-match");
const crowd = h("small");
/** A matched ticket lingers, and must not send us back to a game that we have just left. */
let seeking = false;
let leaving = false;
let shown = "";
let botsTimer = 0;

/**
 * @param {string} kind
 * @param {string} [pace]
 */
export async function seek(kind, pace = "live") {
  await ensurePlayer();
  seeking = true; // Already now, since the socket may tell of a match before the answer does.
  showTicket(await post("/quick-match", { kind, pace, entropy: randomHex() }));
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
  const wish = waiting ? `${ticket.kind} ${ticket.pace} ${ticket.bots_at}` : "";
  if (wish === shown) return;
  shown = wish;
  clearTimeout(botsTimer);
  if (waiting) draw(ticket);
}

/** @param {Ticket} ticket */
function draw({ kind, pace, bots_at }) {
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
      onChange: (chosen) => seek(kind, chosen).catch(toastError),
    }),
    h("div", { class: "row" }, bots, actionButton(say("Cancel", "Отменить"), cancel)),
  );
  botsTimer = setTimeout(
    () => {
      advice.textContent = say(
        "The table is not full yet. Wait a little more, or let bots take the free seats.",
        "Стол пока не собрался. Можно подождать ещё или отдать свободные места ботам.",
      );
      announce(advice.textContent);
      bots.hidden = false;
    },
    secondsUntil(bots_at) * 1_000,
  );
}

async function playWithBots() {
  showTicket(await post("/quick-match/bots"));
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
