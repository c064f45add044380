/** @import { ChatLine } from "./protocol.js" */
import { noteVisit, randomId, visitTo } from "../storage.js";

const LINES_KEPT = 200;

/** @param {ChatLine} one @param {ChatLine} other */
const isSame = (one, other) =>
  one.id === other.id && one.seat === other.seat && one.text === other.text;

/** Enough to know a line again on another visit. @param {ChatLine} line */
const markOf = (line) => line.id ?? line.text;

/** A room's chat, our lines that the relay has not sent back yet, and the one being typed. */
export class Chat {
  /** @type {ChatLine[]} */
  #lines = [];
  /** @type {{ id: string, text: string }[]} */
  unsent = [];
  muted = false;
  #draft = "";
  /** How many of the last lines have not been in sight. */
  #unseen = 0;
  #room = "";

  /**
   * On entering or returning.
   * @param {string} room @param {ChatLine[]} recent
   */
  enter(room, recent) {
    if (room !== this.#room) {
      this.#room = room;
      const { muted = false, read = "" } = visitTo("localStorage", room);
      const { unsent = [], draft = "" } = visitTo("sessionStorage", room);
      this.#lines = recent.slice(0, recent.map(markOf).lastIndexOf(read) + 1);
      this.#unseen = 0;
      this.muted = muted;
      this.unsent = unsent.filter(({ id }) => !this.#lines.some((line) => line.id === id));
      this.#draft = draft;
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
    this.#unseen = Math.min(this.#unseen + 1, LINES_KEPT);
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

  /** @param {number | null} seat */
  unreadBy(seat) {
    const unseen = this.#lines.slice(this.#lines.length - this.#unseen);
    return this.muted ? 0 : unseen.filter((line) => seat === null || line.seat !== seat).length;
  }

  markRead() {
    if (this.#unseen === 0) return;
    this.#unseen = 0;
    noteVisit("localStorage", this.#room, { read: markOf(this.#lines[this.#lines.length - 1]) });
  }

  get draft() {
    return this.#draft;
  }

  set draft(draft) {
    this.#draft = draft;
    noteVisit("sessionStorage", this.#room, { draft });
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
    this.draft = [this.unsent[0]?.text, this.draft].filter(Boolean).join(" ");
    this.#keep(this.unsent.slice(1));
  }

  /** @param {Chat["unsent"]} unsent */
  #keep(unsent) {
    if (unsent.length !== this.unsent.length) noteVisit("sessionStorage", this.#room, { unsent });
    this.unsent = unsent;
  }
}
