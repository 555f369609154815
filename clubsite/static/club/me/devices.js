/** The browsers and API tokens with which I am signed in. */

import { get, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { load } from "../core/feedback.js";
import { actionButton } from "../core/forms.js";
import { say } from "../core/i18n.js";
import { pagedList } from "../core/paged.js";
import { dateAndTime } from "../core/time.js";
import { SCOPES } from "./programs.js";

/** @typedef {import("club-api").Token} Token */

/** @type {Record<string, string>} */
const TITLES = {
  browser: say("Browser", "Браузер"),
  bearer: say("API token with every right", "Токен API со всеми правами"),
  named: say("API token", "Токен API"),
};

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

export async function devices() {
  const list = h("div");
  const refresh = () => load(list, async () => pagedList(await get("/tokens"), item));
  await refresh();
  return { content: list, refresh };
}

/** @param {Token} token */
function item({ id, kind, device, created_at, current, name, scopes }) {
  async function revoke() {
    await request("DELETE", `/tokens/${id}`);
    row.remove();
  }
  const title = TITLES[kind] ?? TITLES.named;
  const about = h(
    "p",
    { class: "small muted" },
    scopes
      ? `${SCOPES[scopes.includes("play") ? "play" : "read"]} · `
      : device && `${deviceName(device)} · `,
    dateAndTime(created_at),
  );
  const row = h(
    "li",
    {},
    h(
      "div",
      { class: "grow" },
      h("strong", { class: "users-text" }, title, name && [": ", h("bdi", {}, name)]),
      about,
    ),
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
