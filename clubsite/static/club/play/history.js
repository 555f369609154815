import { get } from "../core/api.js";
import { apiPath } from "./address.js";

/** Every event of the page's game, as this viewer may see it. */
export async function allEvents() {
  /** @type {import("./types.js").GameEvent[]} */
  const events = [];
  for (let next = apiPath("/events"); next;) {
    const page = await get(next);
    events.push(...page.results);
    next = page.next;
  }
  return events;
}
