/** Dragging a pile's last card, by mouse, finger or pen. */

const SLACK = 6; // Pixels that a pointer may wander and still be tapping.

/**
 * @typedef {object} DragHandlers
 * @property {(place: string) => HTMLElement | null} cardOf The card that may be dragged from there.
 * @property {(place: string) => void} lifted
 * @property {(source: string, target: string | null) => void} dropped
 */

/**
 * @param {HTMLElement} board Its piles have `data-place`.
 * @param {DragHandlers} handlers
 */
export function allowDragging(board, handlers) {
  board.addEventListener("pointerdown", (start) => {
    const pile = /** @type {Element} */ (start.target).closest("[data-place]");
    const source = pile?.getAttribute("data-place");
    const card = source && start.isPrimary && start.button === 0 && handlers.cardOf(source);
    if (card) follow(board, start, source, card, handlers);
  });
  // Else Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  board.addEventListener("touchmove", (event) => {
    if (event.cancelable && board.querySelector(".dragged")) event.preventDefault();
  });
}

/**
 * @param {HTMLElement} board
 * @param {PointerEvent} start
 * @param {string} source
 * @param {HTMLElement} card
 * @param {DragHandlers} handlers
 */
function follow(board, start, source, card, { lifted, dropped }) {
  const gesture = new AbortController();
  let isLifted = false;

  /** @param {PointerEvent} event */
  function moved(event) {
    const [x, y] = [event.pageX - start.pageX, event.pageY - start.pageY];
    if (!event.isPrimary || (!isLifted && Math.hypot(x, y) < SLACK)) return;
    if (!isLifted) {
      isLifted = true;
      board.setPointerCapture(event.pointerId); // The click that follows then misses the pile.
      card.classList.add("dragged");
      lifted(source);
    }
    card.style.transform = `translate(${x}px, ${y}px)`;
  }

  /** @param {PointerEvent} event */
  function released(event) {
    if (!event.isPrimary) return;
    gesture.abort();
    if (isLifted) dropped(source, event.type === "pointerup" ? pileUnder(board, card) : null);
  }

  addEventListener("pointermove", moved, { signal: gesture.signal });
  addEventListener("pointerup", released, { signal: gesture.signal });
  addEventListener("pointercancel", released, { signal: gesture.signal });
}

/**
 * The pile that the card covers most. One that is marked as taking it counts for more.
 * @param {HTMLElement} board
 * @param {HTMLElement} card
 */
function pileUnder(board, card) {
  const held = card.getBoundingClientRect();
  let [best, most] = [/** @type {string | null} */ (null), 0];
  for (const pile of board.querySelectorAll("[data-place]")) {
    const box = pile.getBoundingClientRect();
    const width = Math.min(held.right, box.right) - Math.max(held.left, box.left);
    const height = Math.min(held.bottom, box.bottom) - Math.max(held.top, box.top);
    const cover = Math.max(width, 0) * Math.max(height, 0) * (pile.matches(".target") ? 3 : 1);
    if (cover > most) [best, most] = [pile.getAttribute("data-place"), cover];
  }
  return best;
}
