/** Which game this page is about, and the keys in its address that open a private one. */

import { byId } from "../core/dom.js";

export const gameId = byId("play").dataset.game ?? "";

const given = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);

export const invite = given.get("invite") ?? undefined;

/**
 * @param {string} path
 * @param {Record<string, string | number | null>} parameters
 */
function withKeys(path, parameters) {
  const query = new URLSearchParams();
  /** @type {Record<string, string | number | null | undefined>} */
  const all = { invite, share: given.get("share"), ...parameters };
  for (const [name, value] of Object.entries(all)) {
    if (value || value === 0) query.set(name, `${value}`);
  }
  return `${query}` ? `${path}?${query}` : path;
}

/** The game's path in the API, for reading. */
export const apiPath = (part = "", parameters = {}) =>
  withKeys(`/games/${gameId}${part}`, parameters);

export const pagePath = (part = "", parameters = {}) => withKeys(`/g/${gameId}${part}`, parameters);
