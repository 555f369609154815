import assert from "node:assert/strict";
import { test } from "node:test";
import { Pacer } from "../../clubsite/static/club/play/pacer.js";

function paced(context, ...holds) {
  const [shown, timers] = [[], new Map()];
  let last = 0;
  context.mock.method(
    globalThis,
    "setTimeout",
    (run, ms) => (timers.set(++last, { run, ms }), last),
  );
  context.mock.method(globalThis, "clearTimeout", (id) => timers.delete(id));
  const pacer = new Pacer(({ number }) => shown.push(number));
  holds.forEach((hold, number) => pacer.add([{ number, hold }]));
  return { pacer, shown, timers };
}

test("a picture stays up for as long as it asks, and the next ones follow in order", (context) => {
  const { shown, timers } = paced(context, 1300, 0, 250, 0);
  const [{ run, ms }] = timers.values();
  assert.deepEqual([shown, ms], [[0], 1300]);
  run();
  assert.deepEqual(shown, [0, 1, 2]);
});

test("a move of one's own ends the hold", (context) => {
  const { pacer, shown, timers } = paced(context, 2000, 0);
  pacer.hurry();
  assert.deepEqual([shown, timers.size], [[0, 1], 0]);
});

test("a page that is far behind catches up", (context) => {
  assert.equal(paced(context, ...Array(20).fill(1000)).shown.length, 14);
});

test("a hidden page holds nothing", (context) => {
  document.hidden = true;
  context.after(() => (document.hidden = false));
  assert.deepEqual(paced(context, 1000, 1000).shown, [0, 1]);
});
