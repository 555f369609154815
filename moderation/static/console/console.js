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
