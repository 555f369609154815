/** What the client knows of a game. */

/** @import { Content } from "../core/dom.js" */
/** @import { Wish } from "../core/seating.js" */
/** @import { Deal, Verdict } from "../play/fair/audit.js" */
/** @import { Board, Frame, Game, GameEvent, Mover, Result, Words } from "../play/types.js" */

/**
 * @typedef {object} Kind A game's `kind.js`. Any page may load it, so it draws no board.
 * @property {string} title
 * @property {string} mark A few characters that stand for it in a list.
 * @property {"green" | "wine" | "navy"} felt The colour of its card and its mark.
 * @property {Offer} offer
 * @property {boolean} [hasOwnBoards] Whether each seat plays on a board of its own.
 * @property {Setup} [setup]
 * @property {Ladder[]} [ratings] Its leaderboards.
 * @property {Record<string, UpFront>} [upFront] Options that the form does not fold away.
 * @property {(stats: any) => Figure[]} figures A player's statistics, beyond games and wins.
 * @property {(result: Result, seat: number) => string | undefined} tally A seat's result, in a list.
 * @property {() => Promise<{play: Play}>} load
 *
 * @typedef {object} Offer Its card in the lobby.
 * @property {string} pitch
 * @property {string[]} cards
 * @property {{label: string, wish: Wish, bots?: number}} play The table that one click sets.
 * @property {{label: string, icon: string, seats?: number[]}} [seek] Quick match, if it has more
 *   seats than one, and the sizes of its tables if it has several, the usual one first.
 *
 * @typedef {{title: string, about: string, ladder?: string}} Ladder
 *
 * @typedef {object} UpFront
 * @property {(value: any) => string} [label] A value's, on a switch. Without it, a tick.
 * @property {boolean} [ticked] At first.
 *
 * @typedef {object} Setup How the form for a new table chooses a deal.
 * @property {() => Content} fields
 * @property {(values: Record<string, string>) => object | undefined} read The API's `setup`.
 * @property {(setup: Record<string, unknown>) => string} name A numbered deal's, or else empty.
 *
 * @typedef {[label: string, figure: string | number | null]} Figure A null is left out.
 */

/**
 * @typedef {object} Play A game's `play.js`, loaded with its `play.css` by its own pages alone.
 * @property {(mover: Mover | null) => Board} board
 * @property {(event: GameEvent, game: Game) => Words | null} narrate
 * @property {(move: string) => Words} spell A move, in words.
 * @property {(deal: Deal) => Verdict} checkDeal
 * @property {(result: Result) => Standing[] | undefined} standings By seat, unless nothing was played.
 * @property {(game: Game) => Promise<Course>} [course] The plot on the game's card.
 * @property {(before: Game, update: Frame) => Frame[]} [frames] Cuts an update into pictures.
 * @property {(game: Game) => string | undefined} [headline] Its own words for an ending.
 * @property {(cost: number) => string} [price] What a mistake cost, in a review.
 * @property {(game: Game) => unknown} [position] All that a hint depends on.
 * @property {string[]} [chapters] Events that are a replay's steps of their own.
 * @property {string[]} [personal] Events that are told with a name even to one who plays alone.
 * @property {boolean} [botsStandIn] Whether a bot plays on for one who is late or has left.
 * @property {boolean} [isCoached] Whether hints come unasked to one who plays with bots.
 *
 * @typedef {{score: number, outOf?: number, remark?: string}} Standing
 *
 * @typedef {object} Course
 * @property {string} label
 * @property {number[][]} scores Each seat's, step by step.
 * @property {number[]} marks Scores to draw a line at.
 * @property {(step: number) => string} stepName
 */

export {};
