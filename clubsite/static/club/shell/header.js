import { byId } from "../core/dom.js";
import { explain } from "../core/feedback.js";
import { currentPlayer, onPlayer } from "../core/session.js";
import { openSettings } from "./settings.js";

/** @param {import("../core/session.js").Player | null} player */
function showPlayer(player) {
  if (!player) return;
  byId("account").setAttribute("href", "/me");
  byId("account").querySelector("span")?.replaceChildren(player.name);
  byId("bell").hidden = false;
}

byId("open-settings").addEventListener("click", openSettings);
onPlayer(showPlayer);
currentPlayer().then(showPlayer, explain); // If the club is out of reach, the page itself says so.
