/** Fields, and the buttons and forms that call the API. */

import { h } from "./dom.js";
import { explain, toastError } from "./feedback.js";

/** @import { Attributes, Content } from "./dom.js" */

let fields = 0;

/**
 * A button that ignores clicks while it works, and shows a refusal as a toast.
 * @param {Content} label
 * @param {() => unknown} act
 * @param {Attributes} [attributes]
 */
export function actionButton(label, act, attributes = {}) {
  const button = h("button", { type: "button", class: "button", ...attributes }, label);
  return onAction(button, act);
}

/**
 * @param {HTMLElement} button
 * @param {() => unknown} act
 */
export function onAction(button, act) {
  button.addEventListener("click", () => whileBusy(button, act).catch(toastError));
  return button;
}

/**
 * A form that shows a refusal beside its button, and keeps what was typed.
 * @param {{submit: string, tone?: string, send: (values: Record<string, string>) => unknown}} plan
 * @param {Content[]} content
 */
export function form({ submit, tone = "primary", send }, ...content) {
  const refusal = h("p", { class: "note bad", role: "alert", hidden: true });
  const button = h("button", { class: `button ${tone}` }, submit);
  const element = h("form", { class: "stack", method: "post" }, ...content, refusal, button);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    refusal.hidden = true;
    for (const control of element.elements) control.ariaInvalid = null;
    const values = Object.fromEntries([...new FormData(element)].map(([k, v]) => [k, `${v}`]));
    await whileBusy(button, () => send(values)).catch((error) => {
      refusal.textContent = blameFields(element, explain(error));
      refusal.hidden = false;
      refusal.scrollIntoView({ block: "nearest" });
    });
  });
  return element;
}

/**
 * The API names a field at fault as programs know it, "password: …". Marks each such field, and
 * returns the refusal with its label in place of that name.
 * @param {HTMLFormElement} element
 * @param {string} refusal
 */
function blameFields(element, refusal) {
  return refusal.replace(/(^| )(\w+): /g, (found, space, name) => {
    const control = element.querySelector(`.field > [name="${name.toLowerCase()}"]`);
    const label = control?.previousElementSibling?.textContent;
    if (!control || !label) return found;
    control.ariaInvalid = "true";
    return `${space}${label}: `;
  });
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {Content} [help]
 */
export function field(label, control, help) {
  const id = (control.id = `field-${++fields}`);
  if (help) control.setAttribute("aria-describedby", `${id}-help`);
  const note = help ? h("small", { id: `${id}-help` }, help) : null;
  return h("div", { class: "field" }, h("label", { for: id }, label), control, note);
}

/**
 * @param {string} label
 * @param {Attributes} attributes
 * @param {string} [help]
 */
export function checkbox(label, attributes, help) {
  const input = h("input", { type: "checkbox", ...attributes });
  return h("label", { class: "check" }, input, h("span", {}, label, help && h("small", {}, help)));
}

/**
 * Radio buttons that look like one switch.
 * @param {object} plan
 * @param {string} plan.label
 * @param {string} plan.name
 * @param {Record<string, string>} plan.choices The label of each value.
 * @param {string} plan.value
 * @param {(value: string) => void} [plan.onChange]
 */
export function segments({ label, name, choices, value, onChange }) {
  const radios = Object.entries(choices).map(([choice, text]) => {
    const state = { checked: choice === value, onchange: () => onChange?.(choice) };
    return h("label", {}, h("input", { type: "radio", name, value: choice, ...state }), text);
  });
  return h(
    "fieldset",
    { class: "field" },
    h("legend", {}, label),
    h("div", { class: "segments" }, radios),
  );
}

/**
 * Not `disabled`, which would throw the keyboard's focus away.
 * @param {HTMLElement} button
 * @param {() => unknown} act
 */
async function whileBusy(button, act) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    await act();
  } finally {
    button.ariaBusy = null;
  }
}
