/**
 * What the API says of a game, and what the parts of a table say to each other.
 *
 * @typedef {{id: string, name: string}} Person
 *
 * @typedef {object} Seat
 * @property {Person | null} player
 * @property {string | null} bot
 * @property {"here" | "disconnected" | "left" | null} presence
 * @property {string | null} deadline
 * @property {Person | null} invited
 * @property {string | null} holiday_until
 *
 * @typedef {{reason: string, winners: number[], credited: number[], scores?: number[], cards?: number[], moves?: number[]}} Result
 * @typedef {{seed_hash: string, seed: string | null, entropy: string[], sealed_until: string | null}} FairDeal
 *
 * @typedef {object} GameEvent
 * @property {number} seq
 * @property {string} type
 * @property {number | null} seat
 * @property {Record<string, any>} data
 * @property {"player" | "bot" | "clock"} [by]
 */

/**
 * @template [State=any]
 * @typedef {object} Game
 * @property {string} id
 * @property {string} kind
 * @property {"live" | "async" | "relaxed"} pace
 * @property {"waiting" | "playing" | "finished"} status
 * @property {boolean} practice
 * @property {boolean} [voided] Only a finished game that was fetched has it.
 * @property {boolean} private
 * @property {string[]} barred
 * @property {boolean} hints
 * @property {string | null} invite
 * @property {Record<string, string | number | boolean>} options
 * @property {Record<string, string | number | boolean>} house_rules
 * @property {number | null} min_authority
 * @property {boolean} members_only
 * @property {number | null} move_seconds
 * @property {number | null} window_seconds
 * @property {string | null} closes_at
 * @property {string | null} finished_at
 * @property {FairDeal} fair_deal
 * @property {number} seq
 * @property {Seat[]} seats
 * @property {number | null} you
 * @property {number[]} to_act
 * @property {string[]} legal
 * @property {string | null} forced_move
 * @property {State} state
 * @property {Result | null} result
 */

/**
 * @typedef {object} Mover The player's hand on the game. A replay has none.
 * @property {(move: string, seen: number) => void} send
 * @property {() => string | null} pending The move that the club has yet to answer.
 *
 * @typedef {object} Board A game's own part of the page.
 * @property {HTMLElement} felt
 * @property {HTMLElement} side
 * @property {(game: Game, events: GameEvent[]) => void} show `events` led to this `game`.
 * @property {(move: string) => void} suggest Points at a move.
 * @property {() => void} answered The pending move was accepted or refused.
 *
 * @typedef {(Node | string)[]} Words
 *
 * @typedef {object} Frame One picture of a game.
 * @property {Game} game
 * @property {GameEvent[]} events Those since the picture before.
 * @property {number} [hold] Milliseconds for which others' moves wait, so that it can be read.
 */

export {};
