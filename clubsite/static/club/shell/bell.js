import { byId, fill } from "../core/dom.js";
import { say } from "../core/i18n.js";

/** @param {number} unread */
export function showUnread(unread) {
  fill(byId("bell-count"), unread > 99 ? "99+" : unread);
  byId("bell-count").hidden = !unread;
  byId("bell").ariaLabel = say(`Notices: ${unread} unread`, `Уведомления, новых: ${unread}`);
}
