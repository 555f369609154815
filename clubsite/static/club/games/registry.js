/** The club's games, in the lobby's order, by the API's `kind`, which is also the folder's name. */

import { fortyThieves } from "./forty_thieves/kind.js";
import { freecell } from "./freecell/kind.js";
import { thousand } from "./thousand/kind.js";

/** @type {Record<string, import("./types.js").Kind>} */
export const kinds = { thousand, forty_thieves: fortyThieves, freecell };

/**
 * The address of a game's rules.
 * @param {string} kind
 */
export const rulesPath = (kind) => `/school/${kind.replaceAll("_", "-")}`;
