/** The fields that the account's forms share. */

import { h } from "../core/dom.js";
import { field } from "../core/forms.js";
import { say } from "../core/i18n.js";

/**
 * @param {string} name
 * @param {string} [value]
 * @param {string | false} [help]
 */
export function nameField(name, value, help) {
  const typing = { autocomplete: "username", autocapitalize: "none", spellcheck: "false" };
  return field(say("Name", "Имя"), h("input", { name, value, required: true, ...typing }), help);
}

/**
 * @param {import("../core/dom.js").Attributes} attributes
 * @param {string} [help]
 */
export function emailField(attributes, help) {
  const input = h("input", { name: "email", type: "email", autocomplete: "email", ...attributes });
  return field(say("Email", "Почта"), input, help);
}

export function passwordField(name = "password", label = say("Password", "Пароль")) {
  return field(label, passwordInput(name, "current-password"));
}

export function newPasswordField(name = "password", label = say("New password", "Новый пароль")) {
  const help = say(
    "At least 8 characters, and not a common one.",
    "Не короче 8 символов и не слишком простой.",
  );
  return field(label, passwordInput(name, "new-password"), help);
}

/** @type {(name: string, autocomplete: string) => HTMLElement} */
const passwordInput = (name, autocomplete) =>
  h("input", { name, type: "password", required: true, autocomplete });
