/**
 * What the API says of a game, and what the parts of a table say to each other.
 *
 * @typedef {import("club-api").NameTag} Person
 * @typedef {import("club-api").Seat} Seat
 * @typedef {import("club-api").Result} Result
 * @typedef {import("club-api").FairDeal} FairDeal
 * @typedef {Omit<import("club-api").Event, "type" | "data"> & {type: string, data: Record<string, any>}} GameEvent Of any game.
 * @typedef {Record<string, string | number | boolean>} Options
 */

/**
 * @template [State=any]
 * @typedef {Omit<import("club-api").Game, "state" | "options" | "house_rules" | "result"> & {state: State, options: Options, house_rules: Options, result: Result | null}} Game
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
