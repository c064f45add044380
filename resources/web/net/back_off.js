const FIRST_MS = 300;
const LONGEST_MS = 4000;

/** Waits twice as long before each try at reconnecting. */
export class BackOff {
  #delay = 0;
  /** @type {number | undefined} */
  #timer;

  /** Whether a try has failed since the last `reset`. */
  get hasFailed() {
    return this.#delay > 0;
  }

  /** @param {() => void} retry */
  schedule(retry) {
    this.#delay = Math.min(2 * this.#delay || FIRST_MS, LONGEST_MS);
    // Spread, so that a restarted relay does not get everyone back in the same instant.
    this.#timer = setTimeout(retry, (this.#delay * (1 + Math.random())) / 2);
  }

  cancel() {
    clearTimeout(this.#timer);
  }

  reset() {
    this.#delay = 0;
  }
}
