/** Keys that work anywhere on the page, but in a field or a dialog. */

/** @param {Record<string, () => void>} actions By `code`, so that a Russian layout works too. */
export function onShortcut(actions) {
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (isTaken || target.closest("dialog, textarea, select, input:not([type=checkbox])")) return;
    if (!(event.code in actions)) return;
    event.preventDefault();
    if (!event.repeat || event.code.startsWith("Arrow")) actions[event.code]();
  });
}

/**
 * A key that is held down presses a button once: a move cannot be taken back.
 * @param {HTMLElement} group
 */
export function ignoreHeldEnter(group) {
  group.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/**
 * The left and right arrows go round the buttons of a group.
 * @param {HTMLElement} group
 */
export function arrowsMoveFocus(group) {
  group.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const buttons = [...group.querySelectorAll("button")];
    const place = buttons.findIndex((button) => button === event.target);
    if (!step || place < 0 || event.altKey) return;
    event.preventDefault();
    buttons.at((place + step) % buttons.length)?.focus();
  });
}
