/** The browsers and API tokens with which I am signed in. */

import { get, post, request } from "../core/api.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { actionButton, field, form } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { pagedList } from "../core/paged.js";
import { ensurePlayer } from "../core/session.js";
import { dateAndTime } from "../core/time.js";
import { passwordField } from "./fields.js";

/** @typedef {{id: string, kind: string, device: string, created_at: string, current: boolean}} Token */

// The order matters: a User-Agent also claims to be some of the later ones.
const BROWSERS = {
  Edg: "Edge",
  YaBrowser: "Yandex",
  OPR: "Opera",
  Firefox: "Firefox",
  Chrome: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  Android: "Android",
  iPhone: "iPhone",
  iPad: "iPad",
  Windows: "Windows",
  Mac: "macOS",
  Linux: "Linux",
};

/** @param {import("../core/session.js").Player} me */
export async function devices(me) {
  const list = h("div");
  const refresh = () => load(list, async () => pagedList(await get("/tokens"), item));
  await refresh();
  const issuing = async () => openNewToken((await ensurePlayer()).name, refresh);
  const another = !me.guest && actionButton(say("New API token", "Новый токен для API"), issuing);
  return { content: [list, another], refresh };
}

/** @param {Token} token */
function item({ id, kind, device, created_at, current }) {
  async function revoke() {
    await request("DELETE", `/tokens/${id}`);
    row.remove();
  }
  const title = kind === "browser" ? say("Browser", "Браузер") : say("API token", "Токен API");
  const about = h(
    "p",
    { class: "small muted" },
    device && `${deviceName(device)} · `,
    dateAndTime(created_at),
  );
  const row = h(
    "li",
    {},
    h("div", { class: "grow" }, h("strong", {}, title), about),
    current
      ? h("span", { class: "badge good" }, say("this one", "этот"))
      : actionButton(say("Revoke", "Отозвать"), revoke, { class: "button small" }),
  );
  return row;
}

/** @param {string} userAgent */
function deviceName(userAgent) {
  const names = [BROWSERS, SYSTEMS].map(
    (signs) => Object.entries(signs).find(([sign]) => userAgent.includes(sign))?.[1],
  );
  return names.filter(Boolean).join(", ") || userAgent;
}

/**
 * @param {string} username
 * @param {() => unknown} onIssued
 */
function openNewToken(username, onIssued) {
  /** @param {Record<string, string>} values */
  async function send({ password }) {
    const { token } = await post("/tokens", { username, password });
    const input = h("input", { value: token, readonly: true });
    const help = say(
      "Copy it now: it is shown only once.",
      "Скопируйте его сейчас: он показывается один раз.",
    );
    asking.replaceWith(field(say("Your token", "Ваш токен"), input, help));
    input.focus();
    input.select();
    onIssued();
  }
  const asking = form({ submit: say("Make a token", "Создать токен"), send }, passwordField());
  openDialog(say("New API token", "Новый токен для API"), asking);
}
