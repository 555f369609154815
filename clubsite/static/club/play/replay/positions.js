/** The game as it stood, fetched once for each event and view. */

import { get } from "../../core/api.js";
import { apiPath } from "../address.js";

const MOST_KEPT = 300;

/** @type {Map<string, Promise<import("../types.js").Game>>} */
const kept = new Map();

/**
 * @param {number} seq
 * @param {number | null} seat Null for all that the viewer may see.
 */
export function positionAt(seq, seat) {
  const path = apiPath("/replay", { seq, seat });
  const position = kept.get(path) ?? get(path);
  kept.set(path, position);
  position.catch(() => kept.delete(path));
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value ?? "");
  return position;
}
