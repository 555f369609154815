/** A move in the making: the cards picked, the sums unfolded. All that it offers is in `legal`. */

export class Choice {
  /** @type {string[]} */
  picked = [];
  /** @type {string | null} */
  suggested = null;
  showsAllSums = false;

  /** @param {string[]} legal */
  constructor(legal) {
    this.legal = legal;
  }

  /** @param {string} move */
  allows(move) {
    return this.legal.includes(move);
  }

  /**
   * What follows the first word, in each legal move that begins with it.
   * @param {string} word
   */
  #arguments(word) {
    return this.legal
      .map((move) => move.split(" "))
      .filter(([first]) => first === word)
      .map((words) => words.slice(1));
  }

  /**
   * The first of these words that begins a legal move.
   * @param {string[]} words
   */
  offered(...words) {
    return words.find((word) => this.#arguments(word).length);
  }

  /** The sums that may be bid or named. */
  get sums() {
    return this.#arguments(this.offered("bid", "contract") ?? "").map(Number);
  }

  /** The one legal card or the lone pass, whatever else may be said. */
  get isForced() {
    const moves = this.legal.filter((move) => move !== "claim");
    return moves.length === 1 && Boolean(this.offered("play", "pass"));
  }

  /** How many cards are to be parted with; 0 if none. */
  get toPartWith() {
    return this.#arguments(this.offered("discard", "give") ?? "")[0]?.length ?? 0;
  }

  /** The discard or the gift that the picked cards make, once there are enough. */
  get parting() {
    const gift = `give ${this.picked.join(" ")}`;
    if (this.allows(gift)) return gift;
    const cards = this.#arguments("discard").find((cards) =>
      cards.every((card) => this.picked.includes(card)),
    );
    return cards && `discard ${cards.join(" ")}`;
  }

  /**
   * Picks a card or puts it back. One too many takes the place of the earliest.
   * @param {string} card
   */
  toggle(card) {
    this.picked = this.picked.includes(card)
      ? this.picked.filter((other) => other !== card)
      : [...this.picked, card].slice(-(this.toPartWith || 1));
  }

  /** @param {string} card */
  isSuggested(card) {
    return this.suggested?.split(" ").includes(card) ?? false;
  }

  toJSON() {
    return [this.legal, this.picked, this.suggested, this.showsAllSums];
  }
}
