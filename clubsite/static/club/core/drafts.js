/** Typed text outlives a closed dialog, a redrawn form and a reload, until it is sent. */

import { shownPlayer } from "./api.js";

/** @param {string} name */
const keyOf = (name) => `club:draft:${shownPlayer}:${name}`;

/**
 * @template {HTMLInputElement | HTMLTextAreaElement} Field
 * @param {Field} field
 * @param {string} name Of the draft, for this player in this tab.
 */
export function withDraft(field, name) {
  field.value = sessionStorage.getItem(keyOf(name)) ?? "";
  field.addEventListener("input", () => sessionStorage.setItem(keyOf(name), field.value));
  return field;
}

/** @param {string} name */
export const dropDraft = (name) => sessionStorage.removeItem(keyOf(name));
