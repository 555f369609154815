/** A card or a pass that is chosen before one's turn, and made if it is then legal. */

/** @import { Thousand } from "./types.js" */

const GLANCE_MS = 350; // To see the move that it follows.
const AFTER_A_TRICK_MS = 900;

export class Ahead {
  /** @type {string | null} */
  move = null;
  /** The deal and the phase that it was chosen in. */
  #stage = "";
  #timer = 0;
  #make;

  /** @param {(move: string) => void} make */
  constructor(make) {
    this.#make = make;
  }

  /** @param {string} move */
  toggle(move) {
    this.move = this.move === move ? null : move;
  }

  drop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.move = null;
  }

  /**
   * Call it with each picture of the game. A choice is for the next turn alone, and one that the
   * club takes leaves it standing, unless it took that very card.
   * @param {Thousand} game
   */
  follow({ state, legal, forced_move }) {
    const [move, stage] = [this.move, `${state.deal} ${state.phase}`];
    const isGone = stage !== this.#stage || (move !== null && move === forced_move);
    const hasTurnPassed = this.#timer !== 0 && !legal.length;
    this.#stage = stage;
    if (isGone || hasTurnPassed) return this.drop();
    if (!move || !legal.length || forced_move || this.#timer) return;
    if (!legal.includes(move)) return this.drop();
    const wait = state.phase === "play" && !state.trick.length ? AFTER_A_TRICK_MS : GLANCE_MS;
    this.#timer = setTimeout(() => (this.drop(), this.#make(move)), wait);
  }
}
