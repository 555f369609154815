/**
 * What the solitaires' states share, and what a game tells their common board.
 *
 * @typedef {Pick<import("club-api").FreecellBoard | import("club-api").FortyThievesBoard, "tableau" | "foundations" | "cards" | "moves" | "stuck"> & Record<string, any>} Layout One seat's board.
 * @typedef {Pick<import("club-api").FreecellProgress | import("club-api").FortyThievesProgress, "cards" | "moves" | "ended"> & Record<string, any>} Progress
 * @typedef {Partial<Layout> & {boards: Progress[], open_boards?: Layout[]}} State
 * @typedef {import("../play/types.js").Game<State>} Solitaire
 *
 * @typedef {object} Patience
 * @property {string} look A class for its own styles.
 * @property {number} allCards
 * @property {number} columns
 * @property {Record<string, Corner>} corners The piles beside the foundations, by their place.
 * @property {[key: string, meaning: string][]} keys What the corners' keys do.
 * @property {string} hidden Why a rival's cards are not shown.
 * @property {(board: Progress) => string} [progress] A rival's, beside the count of cards.
 * @property {Spread} [spread]
 *
 * @typedef {object} Corner
 * @property {string} key Its `KeyboardEvent.code`.
 * @property {(layout: Layout) => {cards: (string | null)[], label: string, title?: string, size?: number}} show
 * @property {string} [move] What a tap on it does, if it holds no card to lift.
 * @property {boolean} [takesCards]
 * @property {string} [from] In a move's words.
 * @property {string} [to]
 *
 * @typedef {object} Spread Cards that a button lays out.
 * @property {(layout: Layout) => string} label
 * @property {(layout: Layout) => import("../core/dom.js").Content} draw
 */

export {};
