/** Which tournament this page is about, and the key in its address that opens a private one. */

import { byId } from "../core/dom.js";

export const place = byId("tournament");
export const invite = new URLSearchParams(location.search).get("invite") ?? undefined;

const key = invite ? `?${new URLSearchParams({ invite })}` : "";

export const apiPath = (part = "") => `/tournaments/${place.dataset.id}${part}${key}`;
export const pagePath = (part = "") => `/t/${place.dataset.id}${part}${key}`;
