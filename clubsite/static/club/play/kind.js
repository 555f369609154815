/** The kind of the page's game, with the code and the styles that only its pages load. */

import { byId } from "../core/dom.js";
import { kinds } from "../games/registry.js";

/** @import { Kind, Play } from "../games/types.js" */

/** @satisfies {Partial<Play>} */
const DEFAULTS = {
  frames: /** @type {NonNullable<Play["frames"]>} */ ((_, update) => [update]),
  price: /** @type {NonNullable<Play["price"]>} */ (String),
  position: /** @type {NonNullable<Play["position"]>} */ (({ state }) => state),
  chapters: /** @type {string[]} */ ([]),
  personal: /** @type {string[]} */ ([]),
};

/** Set by `loadKind`, before anything is drawn. @type {Kind & Play & typeof DEFAULTS} */
export let kind;

/** @param {string} name */
export async function loadKind(name) {
  if (kind) return;
  const [, { play }] = await Promise.all([linkFiles(name), kinds[name].load()]);
  kind = { ...DEFAULTS, ...kinds[name], ...play };
}

/**
 * Fetches all of a game's files at once, from the links that the page holds ready.
 * @param {string} name
 */
function linkFiles(name) {
  const links = /** @type {HTMLTemplateElement} */ (byId(`files-of-${name}`));
  const styles = links.content.querySelector("[rel=stylesheet]");
  return new Promise((resolve, reject) => {
    styles?.addEventListener("load", resolve);
    styles?.addEventListener("error", () =>
      reject(new Error(`the styles of ${name} did not load`)),
    );
    links.replaceWith(links.content);
  });
}
