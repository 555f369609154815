import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Outbox } from "../../clubsite/static/club/play/outbox.js";

const GAME = { id: "game", you: 1, status: "playing" };

function withMove() {
  const outbox = new Outbox(GAME);
  outbox.put({ move: "pass", seen: 7, seat: 1 });
  return outbox;
}

beforeEach(() => localStorage.clear());

test("an unanswered move outlives a reload with the same id", () => {
  const { letter } = withMove();
  assert.deepEqual(new Outbox(GAME).letter, letter);
});

test("it is not sent for another seat, another game, or a game that is over", () => {
  withMove();
  for (const change of [{ you: 0 }, { you: null }, { id: "other" }, { status: "finished" }]) {
    assert.equal(new Outbox({ ...GAME, ...change }).letter, null);
  }
});

test("a move has landed only once the page has the event that was acknowledged", () => {
  const outbox = withMove();
  assert.equal(outbox.hasLandedBy(99), false);
  outbox.acknowledge(9);
  assert.deepEqual(
    [8, 9].map((seq) => outbox.hasLandedBy(seq)),
    [false, true],
  );
});

test("an answered move is forgotten, and the next has an id of its own", () => {
  const outbox = withMove();
  const { id } = outbox.letter;
  outbox.acknowledge(9);
  outbox.clear();
  assert.equal(new Outbox(GAME).letter, null);
  outbox.put({ move: "pass", seen: 9, seat: 1 });
  assert.notEqual(outbox.letter.id, id);
  assert.equal(outbox.hasLandedBy(9), false);
});
