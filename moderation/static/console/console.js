// The console works without this; it only spares a moderator page loads and typing.

for (const button of document.querySelectorAll("button[data-confirm]")) {
  button.addEventListener("click", (event) => {
    if (!confirm(button.getAttribute("data-confirm") ?? "")) event.preventDefault();
  });
}

for (const button of document.querySelectorAll("[data-fills] button")) {
  const id = button.closest("[data-fills]")?.getAttribute("data-fills") ?? "";
  const field = /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
  button.addEventListener("click", () => {
    field.value = button.getAttribute("data-text") ?? "";
    field.focus();
  });
}

for (const button of document.querySelectorAll("button[data-ticks]")) {
  /** @type {NodeListOf<HTMLInputElement>} */
  const boxes = document.querySelectorAll(`[name=${button.getAttribute("data-ticks")}]`);
  button.removeAttribute("hidden");
  button.addEventListener("click", () => {
    for (const box of boxes) box.checked = true;
  });
}

/**
 * Takes a ready text out again when the outcome that it speaks of is no longer the one chosen.
 * @param {HTMLFormElement} form
 */
function dropUnsuitedTexts(form) {
  const outcome = new FormData(form).get("outcome");
  /** @type {HTMLTextAreaElement | null} */
  const answer = form.querySelector("#id_answer");
  if (!answer) return;
  for (const button of form.querySelectorAll(`[data-fills=id_answer] > :not(.${outcome}) button`)) {
    answer.value = answer.value.replace(button.getAttribute("data-text") ?? "", "");
  }
}

/**
 * What was typed outlives the page's other buttons, each of which loads it anew.
 * @param {HTMLFormElement} form
 */
function keepDraft(form) {
  const key = `console:${location.pathname}:${form.id}:${form.dataset.moderator}`;
  /** @type {NodeListOf<HTMLInputElement>} */
  const fields = form.querySelectorAll("input:not([type=hidden]), select, textarea");
  const draft = JSON.parse(sessionStorage.getItem(key) ?? "{}");
  // A box is known by its value, since its place changes when another case comes.
  const isBox = (/** @type {HTMLInputElement} */ { type }) => ["checkbox", "radio"].includes(type);
  const nameOf = (/** @type {HTMLInputElement} */ field) =>
    isBox(field) ? `${field.name}=${field.value}` : field.name;
  for (const field of fields) {
    const kept = draft[nameOf(field)];
    if (kept !== undefined)
      Object.assign(field, isBox(field) ? { checked: kept } : { value: kept });
  }
  addEventListener("pagehide", () => {
    const typed = [...fields].map((one) => [nameOf(one), isBox(one) ? one.checked : one.value]);
    sessionStorage.setItem(key, JSON.stringify(Object.fromEntries(typed)));
  });
}

/** @type {HTMLFormElement | null} */
const decision = document.querySelector("form.decision:has([name=outcome])");
if (decision) {
  keepDraft(decision);
  for (const radio of decision.querySelectorAll("[name=outcome]")) {
    radio.addEventListener("change", () => dropUnsuitedTexts(decision));
  }
}

/** @param {HTMLElement} stepper */
function stepInPlace(stepper) {
  const holder = /** @type {HTMLElement} */ (stepper.querySelector("#frame"));
  const slider = /** @type {HTMLInputElement} */ (stepper.querySelector("[type=range]"));
  const shown = () => /** @type {HTMLElement} */ (holder.firstElementChild).dataset;
  let turning = Promise.resolve();

  /** Steps wait their turn, so that three quick presses go three events on.
   * @param {() => string | undefined} target */
  function go(target) {
    turning = turning.then(() => show(target())).catch(() => undefined);
  }

  /** @param {string | undefined} seq */
  async function show(seq) {
    if (seq === undefined || seq === shown().at) return;
    const answer = await fetch(stepper.dataset.frames + seq, { redirect: "error" });
    if (!answer.ok) return;
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    holder.replaceChildren(...page.body.children);
    if (!slider.matches(":focus")) slider.value = seq;
  }

  stepper.addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("[data-goes], [data-seq]");
    if (!(control instanceof HTMLElement)) return;
    event.preventDefault();
    const { goes, seq } = control.dataset;
    go(() => (goes ? shown()[goes] : seq));
  });
  slider.addEventListener("input", () => go(() => slider.value));
  document.addEventListener("keydown", (event) => {
    const way = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
    const isTyping = /** @type {Element} */ (event.target).closest("input, textarea, select");
    if (way && !isTyping && !event.altKey && !event.metaKey) go(() => shown()[way]);
  });
}

const stepper = document.getElementById("stepper");
if (stepper) stepInPlace(stepper);
