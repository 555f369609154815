import { get } from "./api.js";
import { h } from "./dom.js";
import { actionButton } from "./forms.js";
import { say } from "./i18n.js";

/**
 * One of the API's lists, with a button for its next page.
 * @template Item
 * @param {{results: Item[], next: string | null}} page
 * @param {(item: Item) => HTMLElement} draw Makes an `li`.
 * @param {string} [whenEmpty]
 */
export function pagedList({ results, next }, draw, whenEmpty) {
  if (!results.length) return h("p", { class: "empty" }, whenEmpty);
  const list = h("ul", { class: "items" }, results.map(draw));
  const more = actionButton(say("Show more", "Показать ещё"), async () => {
    const page = await get(String(next));
    list.append(...page.results.map(draw));
    next = page.next;
    more.hidden = !next;
  });
  more.hidden = !next;
  return h("div", { class: "stack" }, list, more);
}
