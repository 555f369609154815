import { shownPlayer } from "../core/api.js";
import { byId, fill, h } from "../core/dom.js";
import { explain, toast } from "../core/feedback.js";
import { remember } from "../core/memory.js";
import { installWorker } from "../core/push.js";
import { companyAt, shownName } from "../core/people.js";
import { onPlayer, playerAtLast, reloadIfChanged } from "../core/session.js";
import { inOwnZone } from "../core/time.js";
import { showUnread } from "./bell.js";
import { CALLS, showCalls } from "./calls.js";
import { onNews } from "./news.js";
import { openSettings } from "./settings.js";
import { rememberWayBack } from "./way-back.js";

/** @param {import("../core/session.js").Player | null} player */
function showPlayer(player) {
  if (!player) return;
  byId("account").setAttribute("href", "/me");
  fill(byId("account-name"), shownName(player));
  byId("bell").hidden = false;
  showUnread(player.unread);
}

/**
 * @param {import("./news.js").Notice} notice
 * @param {import("../lobby/tables.js").Lobby} lobby
 */
function showNotice({ kind, text, link }, { mine }) {
  if (kind === "removed") remember(link.replace("/g/", ""), { removed: shownPlayer });
  const isShownAlready =
    link === location.pathname ? kind !== "challenge_declined" : CALLS.has(kind);
  const words = link ? h("a", { href: link }, inOwnZone(text)) : inOwnZone(text);
  if (!isShownAlready) toast([words, " ", companyAt(link, mine, shownPlayer)]);
}

byId("open-settings").addEventListener("click", openSettings);
byId("open-settings").removeAttribute("disabled");
addEventListener("click", ({ target }) => {
  if (/** @type {Element} */ (target).closest("[href='/sign-in'], [href='/register']"))
    rememberWayBack();
});
document.addEventListener(
  "visibilitychange",
  () => document.hidden || reloadIfChanged().catch(explain),
);
installWorker();
onPlayer(showPlayer);
playerAtLast().then(showPlayer);
onNews(({ unread, lobby }, notice) => {
  showCalls(lobby);
  showUnread(unread);
  if (notice) showNotice(notice, lobby);
});
