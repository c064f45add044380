/** @import { ChatLine } from "./protocol.js" */
import { noteVisit, randomId, visitTo } from "../storage.js";

const LINES_KEPT = 200;

/** @param {ChatLine} one @param {ChatLine} other */
const isSame = (one, other) =>
  one.id === other.id && one.seat === other.seat && one.text === other.text;

/** A room's chat, and our lines that the relay has not sent back yet. */
export class Chat {
  /** @type {ChatLine[]} */
  #lines = [];
  /** @type {{ id: string, text: string }[]} */
  unsent = [];
  muted = false;
  #refused = "";
  #room = "";

  /**
   * On entering or returning.
   * @param {string} room @param {ChatLine[]} recent
   */
  enter(room, recent) {
    if (room !== this.#room) {
      this.#room = room;
      this.#lines = [];
      this.muted = Boolean(visitTo("localStorage", room).muted);
      this.unsent = visitTo("sessionStorage", room).unsent ?? [];
    }
    // Not every line has an id, so find where the end of ours overlaps the start of these.
    let known = Math.min(recent.length, this.#lines.length);
    const overlaps = () => this.#lines.slice(-known).every((line, at) => isSame(line, recent[at]));
    while (known > 0 && !overlaps()) known -= 1;
    for (const line of recent.slice(known)) this.add(line);
  }

  /** @param {ChatLine} line */
  add(line) {
    this.#lines = [...this.#lines, line].slice(-LINES_KEPT);
    // The first release's relay sends no id back.
    this.#keep(
      this.unsent.filter(({ id, text }) => (line.id ? id !== line.id : text !== line.text)),
    );
  }

  /** @param {ChatLine} line @param {number | null} seat */
  isHidden(line, seat) {
    return this.muted && (seat === null || line.seat !== seat);
  }

  /** @param {number | null} seat */
  shownTo(seat) {
    return this.#lines.filter((line) => !this.isHidden(line, seat));
  }

  toggleMute() {
    this.muted = !this.muted;
    noteVisit("localStorage", this.#room, { muted: this.muted });
  }

  /** @param {string} text */
  compose(text) {
    const line = { id: randomId(), text };
    this.#keep([...this.unsent, line]);
    return line;
  }

  /** The oldest unsent line was refused, and becomes a draft again. */
  refuse() {
    this.#refused = this.unsent[0]?.text ?? this.#refused;
    this.#keep(this.unsent.slice(1));
  }

  takeRefused() {
    const text = this.#refused;
    this.#refused = "";
    return text;
  }

  /** @param {Chat["unsent"]} unsent */
  #keep(unsent) {
    if (unsent.length !== this.unsent.length) noteVisit("sessionStorage", this.#room, { unsent });
    this.unsent = unsent;
  }
}
