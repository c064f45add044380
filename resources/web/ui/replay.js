/** @import { State } from "../net/protocol.js" */
/** @import { Control } from "./button_row.js" */
import { announce } from "./dom.js";
import { moveName } from "../text/names.js";
import { tr } from "../text/translate.js";

/** Which of a game's positions is on the board. */
export class Replay {
  /** Unset while it follows the game. @type {number | undefined} */
  #earlier;
  #moved;

  /** @param {State} game @param {() => void} moved */
  constructor(game, moved) {
    this.game = game;
    this.#moved = moved;
  }

  /** How many moves are on the board. */
  get shown() {
    return this.#earlier ?? this.game.moves.length;
  }

  get isLatest() {
    return this.#earlier === undefined;
  }

  get text() {
    return this.isLatest ? "" : tr("Move {} of {}", this.shown, this.game.moves.length);
  }

  /** @param {State} game @param {boolean} toLatest */
  load(game, toLatest) {
    if (toLatest || game.game !== this.game.game || this.shown >= game.moves.length)
      this.#earlier = undefined;
    this.game = game;
  }

  /** Tells nobody. @param {number} wanted */
  seek(wanted) {
    const shown = Math.max(wanted, 1);
    this.#earlier = shown < this.game.moves.length ? shown : undefined;
  }

  /** @param {number} wanted */
  goTo(wanted) {
    const { moves, settings } = this.game;
    if (moves.length === 0) return;
    this.seek(wanted);
    announce(`${this.shown}. ${moveName(moves[this.shown - 1], settings.size)}`);
    this.#moved();
  }

  /** @param {"first" | "previous" | "next" | "last"} id @returns {Control} */
  step(id) {
    const [label, by] = /** @type {const} */ ({
      first: [tr("First move"), -Infinity],
      previous: [tr("Previous move"), -1],
      next: [tr("Next move"), 1],
      last: [tr("Last move"), Infinity],
    })[id];
    const disabled = by < 0 ? this.shown <= 1 : this.isLatest;
    const press = () => this.goTo(this.shown + by);
    return { id, label, icon: id, look: "sign", quick: true, disabled, press };
  }
}
