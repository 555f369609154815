import { get } from "../core/api.js";
import { apiPath } from "./address.js";

/**
 * Every event of the page's game, as this viewer may see it, or as one seat did.
 * @param {number | null} [seat]
 */
export async function allEvents(seat = null) {
  /** @type {import("./types.js").GameEvent[]} */
  const events = [];
  for (let next = apiPath("/events", { seat }); next;) {
    const page = await get(next);
    events.push(...page.results);
    next = page.next;
  }
  return events;
}
