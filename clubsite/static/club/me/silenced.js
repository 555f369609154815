/** The players whose talk I have silenced. */

import { get, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { actionButton } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { pagedList } from "../core/paged.js";
import { playerLink } from "../core/people.js";

export async function silencedList() {
  const page = await get("/me/silenced");
  return (
    page.results.length > 0 && [
      h("h3", {}, say("Silenced", "Кого я не читаю")),
      pagedList(page, item),
    ]
  );
}

/** @param {{player: import("../core/people.js").NameTag}} silence */
function item({ player }) {
  const lift = () => request("DELETE", `/me/silenced/${player.id}`).then(() => row.remove());
  /** @type {HTMLElement} */
  const row = h(
    "li",
    {},
    h("span", { class: "grow" }, playerLink(player)),
    actionButton(say("Read again", "Читать снова"), lift, { class: "button small" }),
  );
  return row;
}
