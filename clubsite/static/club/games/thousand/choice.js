/** A move in the making: the cards picked and the sum dialled. All that it offers is in `legal`. */

export class Choice {
  /** @type {string[]} */
  picked = [];
  /** @type {string | null} */
  suggested = null;
  /** @type {number | null} */
  #dialled = null;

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

  get sum() {
    return this.#dialled ?? this.sums[0];
  }

  /** @param {number} index Of `sums`. */
  dial(index) {
    this.#dialled = this.sums[index] ?? this.#dialled;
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

  /** @param {string} move */
  suggest(move) {
    const [word, ...rest] = move.split(" ");
    this.suggested = move;
    if (word === "bid" || word === "contract") this.#dialled = Number(rest[0]);
  }

  /** @param {string} card */
  isSuggested(card) {
    return this.suggested?.split(" ").includes(card) ?? false;
  }

  toJSON() {
    return [this.legal, this.picked, this.suggested, this.#dialled];
  }
}
