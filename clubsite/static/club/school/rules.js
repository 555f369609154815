/** A page of rules. Those of Thousand are the school's first step, and keep track of the reader. */

import { get, post } from "../core/api.js";
import { byId, h, icon, setTitle } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { actionButton } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { wantsMotion } from "../core/preferences.js";
import { ensurePlayer } from "../core/session.js";
import { drawBlock } from "./blocks.js";

/** @typedef {import("club-api").PageSection} Section */

const place = byId("rules");
const path = `/school/pages/${place.dataset.name}`;
const isStep = place.dataset.name === "thousand";

await load(place, async () => {
  /** @type {{title: string, sections: Section[]}} */
  const { title, sections } = await get(path);
  setTitle(title);
  const back = h("a", { class: "back", href: "/school" }, icon("previous"), say("School", "Школа"));
  return [
    h("header", {}, back, h("h1", {}, title)),
    h(
      "nav",
      { "aria-label": say("Contents", "Содержание") },
      h("ol", {}, sections.map(contentsItem)),
    ),
    h("div", { class: "stack" }, sections.map(drawSection), onward()),
  ];
});
// The browser looked for the anchor before there was any text.
document.getElementById(location.hash.slice(1))?.scrollIntoView();

/** @param {Section} section */
function contentsItem({ id, title, read }) {
  const tick = h(
    "span",
    { id: `read-${id}`, role: "img", "aria-label": say("read", "прочитано"), hidden: !read },
    icon("check"),
  );
  return h("li", {}, h("a", { href: `#${id}` }, title, tick));
}

/** @param {Section} section */
function drawSection({ id, title, blocks }) {
  const gotIt = () =>
    actionButton([icon("check"), say("Got it", "Понятно")], () => markRead(id), {
      class: "button small",
    });
  return h(
    "section",
    { id, class: "panel stack", tabindex: -1 },
    h("h2", {}, title),
    blocks.map(drawBlock),
    isStep && gotIt(),
  );
}

/** @param {string} section */
async function markRead(section) {
  await ensurePlayer();
  await post(`${path}/read`, { section });
  byId(`read-${section}`).hidden = false;
  const next = /** @type {HTMLElement} */ (byId(section).nextElementSibling);
  next.focus({ preventScroll: true });
  next.scrollIntoView({ behavior: wantsMotion() ? "smooth" : "auto" });
}

function onward() {
  const [href, label] = isStep
    ? ["/school/trainer", say("Next step: the counting trainer", "Дальше: тренажёр счёта")]
    : ["/", say("To the lobby", "В зал")];
  return h("a", { class: "button primary large", href }, label);
}
