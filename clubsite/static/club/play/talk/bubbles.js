/** A line, shown for a moment at the seat of whoever said it. */

import { h } from "../../core/dom.js";
import { toast } from "../../core/feedback.js";
import { nameElement, shownName } from "../../core/people.js";

const SHOWN_MS = 4_500;
const MARGIN = 4;

/**
 * @param {number} seat
 * @param {import("./lines.js").Line} line
 */
export function bubble(seat, { from, text }) {
  const chair = document.querySelector(`#play [data-seat="${seat}"]`);
  const box = (chair?.querySelector(".plate") ?? chair)?.getBoundingClientRect();
  if (!box?.width) return toast([h("b", {}, nameElement(shownName(from))), " ", text]);
  document.querySelector(`.bubble[data-of="${seat}"]`)?.remove();
  const element = h(
    "p",
    { class: "bubble users-text", "data-of": seat, "aria-hidden": true },
    text,
  );
  document.body.append(element);
  const { offsetWidth: width, offsetHeight: height } = element;
  const widest = document.documentElement.clientWidth - width - MARGIN;
  const left = Math.max(MARGIN, Math.min(box.x + (box.width - width) / 2, widest));
  const top =
    box.bottom + height + MARGIN < innerHeight ? box.bottom + MARGIN : box.top - height - MARGIN;
  Object.assign(element.style, { left: `${left}px`, top: `${top + scrollY}px` });
  setTimeout(() => element.remove(), SHOWN_MS);
}
