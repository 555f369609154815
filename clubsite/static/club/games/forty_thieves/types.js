/**
 * The state of a game of Forty Thieves, as docs/forty-thieves.md describes it.
 *
 * @typedef {object} Layout One seat's board.
 * @property {string[][]} tableau
 * @property {string[]} waste
 * @property {number} stock
 * @property {string[][]} foundations
 * @property {number} cards
 * @property {number} moves
 * @property {boolean} stuck
 * @property {string[]} [stock_cards]
 *
 * @typedef {{cards: number, stock: number, moves: number, ended: boolean}} Progress
 * @typedef {Partial<Layout> & {boards: Progress[], open_boards?: Layout[]}} State
 * @typedef {import("../../play/types.js").Game<State>} Thieves
 */

export {};
