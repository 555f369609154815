import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { audit } from "../../clubsite/static/club/play/fair/audit.js";
import { hmac, sha256 } from "../../clubsite/static/club/play/fair/sha256.js";

const faults = (...given) =>
  audit(...given)
    .filter(({ verdict }) => verdict === "unsound")
    .map(({ subject }) => subject);

for (const kind of ["thousand", "forty_thieves", "freecell"]) {
  const { checkDeal } = await import(`../../clubsite/static/club/games/${kind}/deal.js`);
  const file = new URL(`../engine/records/${kind}.v1.json`, import.meta.url);
  const record = () => JSON.parse(readFileSync(file, "utf8")).events;

  test(`${kind}: the server's own deal is found sound`, () => {
    const findings = audit(record(), { seedHash: record()[0].data.seed_hash }, checkDeal);
    assert.ok(findings.some(({ subject, verdict }) => subject === "deal" && verdict === "sound"));
    assert.deepEqual(faults(record(), {}, checkDeal), []);
  });

  test(`${kind}: two cards that changed places are found`, () => {
    const events = record();
    const { data } = events.findLast(({ type }) => type === "cards_dealt");
    const [one, other] = (data.hands ?? data.tableau).filter((pile) => pile.length);
    [one[0], other[0]] = [other[0], one[0]];
    assert.deepEqual(faults(events, {}, checkDeal), ["deal"]);
  });

  test(`${kind}: another hash, lost entropy and another seed are found`, () => {
    assert.deepEqual(faults(record(), { seedHash: "00", entropy: "abcd" }, checkDeal), [
      "promise",
      "entropy",
    ]);
    const events = record();
    events[0].data.seed = "00".repeat(32);
    assert.ok(["seed", "deal"].every((subject) => faults(events, {}, checkDeal).includes(subject)));
  });
}

test("the hashes agree with Node's at every length round a block's edge", () => {
  for (let length = 0; length < 200; length++) {
    const bytes = Uint8Array.from({ length }, (_, index) => (index * 37 + length) % 256);
    assert.deepEqual(Buffer.from(sha256(bytes)), createHash("sha256").update(bytes).digest());
    const key = bytes.slice(0, 32);
    assert.deepEqual(
      Buffer.from(hmac(key, bytes)),
      createHmac("sha256", key).update(bytes).digest(),
    );
  }
});
