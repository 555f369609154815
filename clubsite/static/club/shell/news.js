/** The player's own socket, shared by all parts of a page: lobby, notices and quick match. */

import { isChangingPlayer } from "../core/api.js";
import { explain } from "../core/feedback.js";
import { onPlayer, playerAtLast, reloadIfChanged } from "../core/session.js";
import { LastingSocket } from "../core/socket.js";

/**
 * @typedef {object} News
 * @property {import("../lobby/tables.js").Lobby} lobby
 * @property {number} unread
 * @property {import("../lobby/quick-match.js").Ticket | null} quick_match
 * @property {boolean} connected
 */

/** @typedef {import("club-api").Notice} Notice */

/** @type {News | undefined} */
let news;
/** @type {LastingSocket | undefined} */
let socket;
/** @type {((news: News, notice?: Notice) => void)[]} */
const listeners = [];

/**
 * Calls back with how things stand, now and after each change. A visitor gets no news.
 * @param {(news: News, notice?: Notice) => void} listener
 */
export function onNews(listener) {
  listeners.push(listener);
  if (news) listener(news);
}

/**
 * @param {Partial<News>} change
 * @param {Notice} [notice]
 */
export function changeNews(change, notice) {
  if (!news) return;
  news = { ...news, ...change };
  for (const listener of listeners) listener(news, notice);
}

/** @param {any} message */
function hear({ type, notice, games, order, ...change }) {
  if (type === "mine") {
    const known = new Map([...(news?.lobby.mine ?? []), ...games].map((game) => [game.id, game]));
    change.lobby.mine = order.map((/** @type {string} */ id) => known.get(id));
  }
  if (type === "hello") news = change;
  changeNews({ ...change, lobby: { ...news?.lobby, ...change.lobby }, connected: true }, notice);
}

function listen() {
  socket ??= new LastingSocket({
    path: () => `/me?changes=1&page=${encodeURIComponent(location.pathname)}`,
    onMessage: hear,
    onStatus: (status) => {
      if (status !== "open") changeNews({ connected: false });
      // Signed out in another window. The one that did it is already on its way to a page.
      if (status === "refused" && !isChangingPlayer) reloadIfChanged().catch(explain);
    },
  });
}

onPlayer(listen);
playerAtLast().then((player) => player && listen());
