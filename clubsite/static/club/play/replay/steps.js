/** A game's log, cut into the steps that a person would take through it. */

/**
 * @typedef {import("../types.js").GameEvent} GameEvent
 * @typedef {{seq: number, seat: number | null, events: GameEvent[]}} Step It ends at `seq`.
 */

const ALONE = ["cards_dealt", "game_finished"];

/**
 * A step is a move with all that follows from it, a deal, a chapter of the game, or the finish.
 * @param {GameEvent[]} events
 * @param {string[]} chapters
 */
export function stepsOf(events, chapters) {
  const alone = new Set([...ALONE, ...chapters]);
  /** @type {Step[]} */
  const steps = [];
  for (const event of events) {
    const last = steps.at(-1);
    if (alone.has(event.type) || event.by) {
      steps.push({ seq: event.seq, seat: event.seat, events: [event] });
    } else if (last) {
      last.events.push(event);
      last.seq = event.seq;
    }
  }
  return steps;
}

/**
 * The index of the step that holds an event, or else of the nearest one before it.
 * @param {Step[]} steps
 * @param {number} seq
 */
export const stepAt = (steps, seq) =>
  Math.max(
    0,
    steps.findLastIndex((step) => step.events[0].seq <= seq),
  );
