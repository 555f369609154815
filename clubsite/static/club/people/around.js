/** Who is around: asked for again now and then, since nobody's coming is announced. */

import { get } from "../core/api.js";
import { explain } from "../core/feedback.js";
import { currentPlayer } from "../core/session.js";

/** @import { Companion } from "./companions.js" */
/** @typedef {{friends: Companion[], online: Companion[], partners: Companion[], bots: Companion[], count: number, ownId?: string}} Around */

const REFRESH_MS = 15_000;

/** @returns {Promise<Around>} */
export async function around() {
  const ownId = (await currentPlayer())?.id;
  /** @param {string} path */
  const mine = (path) => (ownId ? get(path) : { results: [] });
  const [online, friends, partners, bots] = await Promise.all([
    get("/online"),
    mine("/me/friends"),
    mine("/me/partners"),
    get("/bots"),
  ]);
  /** @param {Companion} one */
  const isOther = (one) => one.player.id !== ownId;
  return {
    friends: friends.results,
    online: online.results.filter(isOther),
    bots: bots.results.filter(isOther),
    partners: partners.results,
    count: online.count,
    ownId,
  };
}

/**
 * Friends who are here, then others who are, then the rest, each once.
 * @param {Around} people
 */
export function everybody({ friends, online, partners }) {
  const all = [...friends, ...partners, ...online].sort(
    (a, b) => Number(b.online) - Number(a.online),
  );
  return all.filter(
    ({ player }, index) => index === all.findIndex((one) => one.player.id === player.id),
  );
}

/** @param {(people: Around) => void} show Called now, and while the page is in sight. */
export function watchAround(show) {
  const refresh = () => document.hidden || around().then(show, explain);
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
  around().then(show, explain);
  return refresh;
}
