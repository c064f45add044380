/** @import { Delta, Message, State } from "./protocol.js" */

/** @type {Record<string, NonNullable<State["fouls"]>[number]>} */
const FOULS = { 3: "double_three", 4: "double_four", 6: "overline" };
/** The events that may come without a state. */
const ROUTINE = ["moved", "offered", "accepted", "declined", "lapsed"];

/**
 * Safari has `structuredClone` only from 15.4. This also drops what is undefined.
 * @param {State} state @returns {State}
 */
const copy = (state) => JSON.parse(JSON.stringify(state));

/** Nothing if the delta does not follow from that state. @param {State | undefined} before @param {Delta} delta */
function fold(before, { events, offer, clocks, grace_ms }) {
  const fits = before?.seq === events[0].seq - 1;
  if (!fits || !events.every(({ type }) => ROUTINE.includes(type))) return undefined;
  const last = events[events.length - 1];
  const { seq, turn, ask } = last;
  const after = { ...before, seq, turn, ask, offer, grace_ms, clocks: clocks ?? last.clocks };
  for (const event of events) {
    if (event.type !== "moved") continue;
    const { x, y, colour } = event;
    after.moves = [...after.moves, x === null || y === null ? null : [x, y]];
    after.stones = [...(after.stones ?? []), colour];
    after.named_opening ??= event.named_opening;
  }
  return after;
}

/** Turns each delta back into what a guided client is sent: its events, and then a whole state. */
export class Deltas {
  /** @type {State | undefined} */
  #state;
  /** @type {number | undefined} */
  #seat;
  #syncing = false;
  #sync;

  /** @param {() => void} sync Asks the relay for its state. */
  constructor(sync) {
    this.#sync = sync;
  }

  /** Give it every message. Nothing that it returns is shared. @param {Message | Delta} message @returns {Message[]} */
  expand(message) {
    if (message.type === "delta") return [...message.events, ...this.#follow(message)];
    if (message.type === "seated") this.#seat = message.seat;
    // Only the state that was asked for has these two.
    if (message.type === "state")
      this.#state = copy({ ...message, page: undefined, chat: undefined });
    // The error may be the answer to our `sync`.
    if (message.type === "state" || message.type === "error") this.#syncing = false;
    return [message];
  }

  /** @param {Delta} delta @returns {State[]} */
  #follow(delta) {
    const state = delta.state ?? fold(this.#state, delta);
    if (!state) {
      if (!this.#syncing) this.#sync();
      this.#syncing = true;
      return [];
    }
    const may = delta.may[this.#seat ?? delta.may.length - 1];
    this.#state = {
      ...state,
      type: "state",
      may: may.length > 0 ? may : undefined,
      fouls: delta.fouls?.split("").map((digit) => FOULS[digit]),
    };
    return [copy(this.#state)];
  }
}
