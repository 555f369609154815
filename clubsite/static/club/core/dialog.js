import { h, icon } from "./dom.js";
import { say } from "./i18n.js";

const DOUBLE_CLICK_MS = 500;

/**
 * A modal dialog, which removes itself when it is closed.
 * @param {string} title
 * @param {import("./dom.js").Content[]} content
 */
export function openDialog(title, ...content) {
  const close = {
    class: "button quiet",
    "aria-label": say("Close", "Закрыть"),
    onclick: () => dialog.close(),
  };
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("div", { class: "dialog-head" }, h("h2", {}, title), h("button", close, icon("close"))),
    h("div", { class: "dialog-body stack" }, ...content),
  );
  // Once something is typed or chosen, a stray tap outside must not throw it away.
  dialog.addEventListener("input", () => dialog.setAttribute("closedby", "closerequest"));
  // Nor may the second half of a double click on the button that opened it.
  setTimeout(
    () => dialog.hasAttribute("closedby") || dialog.setAttribute("closedby", "any"),
    DOUBLE_CLICK_MS,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {{title: string, text: string, yes: string}} question
 * @returns {Promise<boolean>}
 */
export function confirmed({ title, text, yes }) {
  const buttons = h(
    "form",
    { method: "dialog", class: "row end" },
    h("button", { class: "button", autofocus: true }, say("Cancel", "Отмена")),
    h("button", { class: "button danger", value: "yes" }, yes),
  );
  const dialog = openDialog(title, h("p", {}, text), buttons);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
