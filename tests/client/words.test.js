import assert from "node:assert/strict";
import { test } from "node:test";
import { dateAndTime, inOwnZone, span } from "../../clubsite/static/club/core/time.js";
import { account } from "../../clubsite/static/club/games/thousand/account.js";

const ROWS = [
  [50, { result: 0, score: -70, marks: ["bolt", "third_bolt"] }, {}, "third bolt −120"],
  [795, { result: 100, score: 880, marks: ["barrel"] }, {}, "round +100, stops on the barrel −15"],
  [0, { result: -240, score: -240, marks: [] }, { golden: true }, "golden round ×2"],
  [0, { result: 240, score: 240, marks: [] }, { dark: true }, "in the dark ×2"],
  [
    880,
    { result: 0, score: 760, marks: ["attempt", "fall"] },
    {},
    "a try is used, off the barrel −120",
  ],
  [
    675,
    { result: 0, score: 0, marks: ["bolt", "third_bolt", "dump_truck"] },
    {},
    "third bolt −120, dump truck −555",
  ],
  [880, { result: 140, score: 1000, marks: ["win"] }, { golden: true }, "round +140, wins −20"],
];

for (const [before, line, round, said] of ROWS) {
  test(`a round's row adds up: ${said}`, () => {
    const { change, reasons } = account({ seats: [line], declarer: 0, ...round }, 0, before);
    assert.deepEqual([before + change, reasons.join(", ")], [line.score, said]);
  });
}

test("the club's moments are put into the device's time", () => {
  const own = dateAndTime("2026-03-01T09:30Z");
  assert.equal(inOwnZone("until 2026-03-01 09:30 UTC."), `until ${own}.`);
  assert.equal(inOwnZone("до 01.03.2026 12:30 UTC+03:00"), `до ${own}`);
});

test("a table's clock is never rounded to another", () => {
  assert.deepEqual([90, 120, 86_400, 129_600].map(span), [
    "90 seconds",
    "2 minutes",
    "1 day",
    "36 hours",
  ]);
});
