/** A link to pass on, with a button that copies it. */

import { h, icon } from "../core/dom.js";
import { toast } from "../core/feedback.js";
import { say } from "../core/i18n.js";

/**
 * @param {string} label
 * @param {string} path
 */
export function linkField(label, path) {
  const value = new URL(path, location.origin).href;
  const input = h("input", { readonly: true, value, onfocus: () => input.select() });
  const button = h(
    "button",
    { type: "button", class: "button", "data-key": "copy", onclick: () => copyLink(value) },
    icon("link"),
    say("Copy", "Копировать"),
  );
  return h(
    "div",
    { class: "link-field" },
    h("label", { class: "field" }, h("b", { class: "small" }, label), input),
    button,
  );
}

/** @param {string} link */
export const copyLink = (link) => copyText(link, say("The link is copied", "Ссылка скопирована"));

/** @type {(text: string, done: string) => Promise<void>} */
export async function copyText(text, done) {
  const isCopied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (isCopied || copyTheOldWay(text)) toast(done);
  else
    toast(
      say(
        "The browser forbids copying; copy it by hand",
        "Браузер запрещает копирование; скопируйте вручную",
      ),
      "warn",
    );
}

/**
 * Plain http has no `navigator.clipboard`.
 * @param {string} text
 */
function copyTheOldWay(text) {
  const button = document.activeElement;
  const input = h("input", { class: "visually-hidden", readonly: true, value: text });
  (button?.parentElement ?? document.body).append(input);
  input.select();
  const isCopied = document.execCommand("copy");
  input.remove();
  if (button instanceof HTMLElement) button.focus();
  return isCopied;
}
