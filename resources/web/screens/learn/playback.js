/** @import { Cause, Line } from "../../net/learning.js" */
/** @import { Colour } from "../../net/protocol.js" */
/** @import { Control } from "../../ui/button_row.js" */
import { sound } from "../../ui/sound.js";

const STEP_MS = 700;

/**
 * @typedef {object} PlayedLine
 * @property {string} [id] Tells which button it belongs to.
 * @property {Line} moves
 * @property {Colour} first
 * @property {Cause} [cause] To draw with it.
 */

/** Plays a line out a stone at a time. It waits while the page is out of sight. */
export class Playback {
  /** As far as it has been played. @type {PlayedLine | undefined} */
  line;
  /** @type {number | undefined} */
  #timer;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** The line stays until `stop`. @param {PlayedLine} whole @param {{ then?: () => void, holdMs?: number }} ending */
  play(whole, { then, holdMs = 0 } = {}) {
    const step = (/** @type {number} */ count) => {
      this.line = { ...whole, moves: whole.moves.slice(0, count) };
      if (count < whole.moves.length) this.#after(STEP_MS, () => step(count + 1));
      else if (then) this.#after(holdMs, then);
      sound("stone");
      this.#changed();
    };
    this.stop();
    step(1);
  }

  stop() {
    clearTimeout(this.#timer);
    this.line = undefined;
  }

  dismiss() {
    this.stop();
    this.#changed();
  }

  /** A switch that plays the line, and takes it away. @param {string} label @param {PlayedLine & { id: string }} whole @returns {Control} */
  control(label, whole) {
    const pressed = this.line?.id === whole.id;
    const press = () => (pressed ? this.dismiss() : this.play(whole));
    return { id: whole.id, label, pressed, look: pressed ? "selected" : "", press };
  }

  /** @param {number} wait @param {() => void} step */
  #after(wait, step) {
    this.#timer = setTimeout(() => (document.hidden ? this.#after(STEP_MS, step) : step()), wait);
  }
}
