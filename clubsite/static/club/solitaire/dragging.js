/** Dragging a pile's last cards, by mouse, finger or pen. */

const SLACK = 6; // Pixels that a pointer may wander and still be tapping.

/**
 * @typedef {object} DragHandlers
 * @property {(place: string, touched: Element) => HTMLElement[]} cardsOf Those that would come along.
 * @property {(place: string, length: number) => void} lifted
 * @property {(source: string, target: string | null) => void} dropped
 */

/**
 * @param {HTMLElement} board Its piles have `data-place`.
 * @param {DragHandlers} handlers
 */
export function allowDragging(board, handlers) {
  board.addEventListener("pointerdown", (start) => {
    const touched = /** @type {Element} */ (start.target);
    const source = touched.closest("[data-place]")?.getAttribute("data-place");
    const cards =
      source && start.isPrimary && start.button === 0 && handlers.cardsOf(source, touched);
    if (source && cards && cards.length) follow(board, start, source, cards, handlers);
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
 * @param {HTMLElement[]} cards
 * @param {DragHandlers} handlers
 */
function follow(board, start, source, cards, { lifted, dropped }) {
  const gesture = new AbortController();
  let isLifted = false;

  /** @param {PointerEvent} event */
  function moved(event) {
    const [x, y] = [event.pageX - start.pageX, event.pageY - start.pageY];
    if (!event.isPrimary || (!isLifted && Math.hypot(x, y) < SLACK)) return;
    if (!isLifted) {
      isLifted = true;
      board.setPointerCapture(event.pointerId); // The click that follows then misses the pile.
      for (const card of cards) card.classList.add("dragged");
      lifted(source, cards.length);
    }
    for (const card of cards) card.style.transform = `translate(${x}px, ${y}px)`;
  }

  /** @param {PointerEvent} event */
  function released(event) {
    if (!event.isPrimary) return;
    gesture.abort();
    if (isLifted) dropped(source, event.type === "pointerup" ? pileUnder(board, cards[0]) : null);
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
