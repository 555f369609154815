/** What covers the middle of the table until it is put away: a score, a claim or a redeal. */

import { h, icon } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { seatLabel } from "../../play/seats.js";
import { labels, narrate } from "./narration.js";
import { roundSummary } from "./summary.js";

/** @import { GameEvent } from "../../play/types.js" */
/** @import { Summary, Thousand } from "./types.js" */

/**
 * The news that stands after these events.
 * @param {GameEvent | null} news
 * @param {GameEvent[]} events
 * @param {Thousand} game
 */
export function latestNews(news, events, game) {
  for (const [index, event] of events.entries()) {
    const { type, seat } = event;
    if (type === "round_scored" || type === "redeal_claimed") news = event;
    else if (type === "claimed")
      news = { ...event, data: { cards: cardsOf(seat, events.slice(index)) } };
    else if (type === "card_played" && news?.type !== "claimed") news = null;
    else if (type === "auction_won" || type === "talon_taken")
      news = game.state.golden ? news : null;
  }
  // In a golden round for two nobody bids, and the talons must not be covered when it is time to choose.
  return game.state.phase === "talon" && game.legal.length ? null : news;
}

/** @type {(seat: number | null, events: GameEvent[]) => string[]} */
const cardsOf = (seat, events) =>
  events.flatMap((event) =>
    event.type === "card_played" && event.seat === seat ? event.data.card : [],
  );

/**
 * @param {Thousand} game
 * @param {GameEvent} news
 * @param {() => void} onclick Puts it away.
 */
export function newsPanel(game, news, onclick) {
  const { type, seat, data } = news;
  const title = {
    round_scored: say(`Round ${data.round}`, `Кон ${data.round}`),
    claimed: say("The rest are mine", "Остальные мои"),
    redeal_claimed: say("Redeal", "Пересдача"),
  }[type];
  const words =
    type === "claimed" ? [say("shows", "показывает"), ...labels(data.cards)] : narrate(news);
  return h(
    "section",
    { class: "panel news" },
    h("h2", {}, title),
    h(
      "button",
      { class: "button quiet small", "aria-label": say("Close", "Закрыть"), onclick },
      icon("close"),
    ),
    type === "round_scored"
      ? roundSummary(game, /** @type {Summary} */ (data))
      : h("p", {}, h("b", {}, seatLabel(game, seat)), " ", words),
  );
}
