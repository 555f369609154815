import { byId, fill, h } from "../core/dom.js";
import { explain, toast } from "../core/feedback.js";
import { currentPlayer, onPlayer } from "../core/session.js";
import { showUnread } from "./bell.js";
import { onNews } from "./news.js";
import { openSettings } from "./settings.js";
import { rememberWayBack } from "./way-back.js";

/** @param {import("../core/session.js").Player | null} player */
function showPlayer(player) {
  if (!player) return;
  byId("account").setAttribute("href", "/me");
  fill(byId("account-name"), player.name);
  byId("bell").hidden = false;
  showUnread(player.unread);
}

/** @param {import("./news.js").Notice} notice */
function showNotice({ text, link }) {
  if (link !== location.pathname) toast(link ? h("a", { href: link }, text) : text);
}

byId("open-settings").addEventListener("click", openSettings);
byId("account").addEventListener("click", rememberWayBack);
onPlayer(showPlayer);
currentPlayer().then(showPlayer, explain); // If the club is out of reach, the page itself says so.
onNews(({ unread }, notice) => {
  showUnread(unread);
  if (notice) showNotice(notice);
});
