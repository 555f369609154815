/**
 * The state of a game of Thousand, as docs/thousand.md describes it.
 *
 * @typedef {{leader: number, cards: string[], winner: number, points: number}} Trick
 * @typedef {{seat: number, card: string}} Play
 *
 * @typedef {object} Line A seat's part in a round's summary.
 * @property {number} tricks
 * @property {number} cards
 * @property {number} marriages
 * @property {number} result
 * @property {number} score
 * @property {number | null} barrel
 * @property {string[]} marks
 *
 * @typedef {object} Summary
 * @property {number} round
 * @property {number} declarer
 * @property {number | null} dealer
 * @property {number} contract
 * @property {boolean} made
 * @property {boolean} conceded
 * @property {boolean} golden
 * @property {boolean} dark
 * @property {Line[]} seats
 * @property {string[]} discard
 * @property {string[]} [untaken]
 * @property {number | null} [last_trick_to]
 *
 * @typedef {object} State
 * @property {number} round
 * @property {number} deal
 * @property {"auction" | "talon" | "discard" | "contract" | "play"} phase
 * @property {number} opener
 * @property {number | null} declarer
 * @property {number | null} dealer
 * @property {boolean} golden
 * @property {boolean} blind
 * @property {boolean} dark
 * @property {string[] | null} hand
 * @property {string[][] | null} hands
 * @property {number | null} cap
 * @property {number | null} take
 * @property {number[]} hand_sizes
 * @property {{seat: number, bid: number | null}[]} auction
 * @property {number | null} bid
 * @property {number | null} contract
 * @property {string[] | null} talon
 * @property {string[][] | null} [talons]
 * @property {number | null} [taken]
 * @property {{concede?: number[], dark?: {made: number, failed: number}}} [costs]
 * @property {number[]} [concessions]
 * @property {string[] | null} discard
 * @property {Play[]} given
 * @property {string | null} trump
 * @property {{seat: number, suit: string | null, points: number}[]} marriages
 * @property {Play[]} trick
 * @property {Trick[]} tricks
 * @property {Trick | null} last_trick
 * @property {number[]} scores
 * @property {number[]} bolts
 * @property {(number | null)[]} barrel
 * @property {number} winning_contract
 * @property {Summary | null} last_round
 * @property {number[] | null} scores_before
 * @property {number[][]} sheet
 *
 * @typedef {import("../../play/types.js").Game<State>} Thousand
 */

export {};
