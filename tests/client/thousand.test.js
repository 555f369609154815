import assert from "node:assert/strict";
import { test } from "node:test";
import { Ahead } from "../../clubsite/static/club/games/thousand/ahead.js";
import { arranged } from "../../clubsite/static/club/games/thousand/places.js";

test("red and black alternate in a hand of any three or four suits", () => {
  for (const suits of ["SCDH", "SCD", "SCH", "SDH", "CDH"]) {
    const hand = arranged([...suits].map((suit) => `A${suit}`));
    assert.match(hand.map((card) => ("DH".includes(card[1]) ? "r" : "b")).join(""), /^b?(rb)+r?$/);
    assert.equal(hand.length, suits.length);
  }
});

const picture = (legal, { deal = 1, forced_move = null } = {}) => ({
  state: { deal, phase: "play", trick: [] },
  legal,
  forced_move,
});
const BOTH = ["play AS", "play AH"];
const FORCED = picture(["play 9C"], { forced_move: "play 9C" });

for (const [name, pictures, made] of [
  ["is made at its turn, once", [picture(BOTH), picture(BOTH)], ["play AS"]],
  ["is dropped at a turn that forbids it", [picture(["play AH"]), picture(BOTH)], []],
  ["is dropped with its deal", [picture(BOTH, { deal: 2 })], []],
  ["is dropped if another tab moves first", [picture(BOTH), picture([])], []],
  ["outlives a move that the club makes", [FORCED, picture([]), picture(BOTH)], ["play AS"]],
]) {
  test(`a card chosen ahead ${name}`, ({ mock }) => {
    mock.timers.enable({ apis: ["setTimeout"] });
    const sent = [];
    const ahead = new Ahead((move) => sent.push(move));
    ahead.follow(picture([]));
    ahead.toggle("play AS");
    for (const one of pictures) ahead.follow(one);
    mock.timers.runAll();
    assert.deepEqual(sent, made);
  });
}
