/** The moments of Thousand that must stay up long enough to be read. */

/** @import { Frame } from "../../play/types.js" */
/** @import { Thousand } from "./types.js" */

/** @type {Record<string, number>} */
const HOLD_MS = {
  card_played: 250,
  trick_taken: 1_300,
  talon_taken: 1_500,
  claimed: 2_000,
  round_scored: 2_000,
  redeal_claimed: 2_000,
};

/**
 * The move that ends a round also deals the next, so the last trick gets a picture of its own.
 * @param {Thousand} before
 * @param {Frame} update
 * @returns {Frame[]}
 */
export function frames(before, { game, events }) {
  const scored = events.findIndex((event) => event.type === "round_scored");
  const endsWithTrick = events[scored - 1]?.type === "trick_taken";
  if (!endsWithTrick || events.filter((event) => event.by).length > 1) return [held(game, events)];
  const hand_sizes = before.state.hand_sizes.map(() => 0);
  const { last_trick } = game.state;
  const line = before.you === null ? null : events[scored].data.seats[before.you];
  const state = {
    ...before.state,
    trick: [],
    tricks: [...before.state.tricks, ...tricksOf(events, last_trick)],
    last_trick,
    hand: before.state.hand && [],
    hand_sizes,
    take: line && before.state.take !== null ? line.cards + line.marriages : before.state.take,
  };
  const seats = before.seats.map((seat) => ({ ...seat, deadline: null }));
  return [
    held(
      { ...before, state, seats, legal: [], forced_move: null, to_act: [] },
      events.slice(0, scored),
    ),
    held(game, events.slice(scored)),
  ];
}

/**
 * After a claim there are several, and the claimant has led them all.
 * @param {Frame["events"]} events
 * @param {import("./types.js").Trick | null} last
 */
const tricksOf = (events, last) =>
  events.flatMap(({ type, data }) => (type === "trick_taken" ? { ...last, ...data } : []));

/** @type {(game: Frame["game"], events: Frame["events"]) => Frame} */
const held = (game, events) => ({
  game,
  events,
  hold: Math.max(0, ...events.map((event) => HOLD_MS[event.type] ?? 0)),
});
