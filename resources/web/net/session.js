/** @import { ChatLine, Command, Message, Plan, Refusal, RoomEvent, State } from "./protocol.js" */
import { tr } from "../text/translate.js";
import { Socket } from "./socket.js";
import { forgetSeat, keepResult, keepSeat, preferences, resultIn, tokenIn } from "../storage.js";
import { hold, isHeldByAnotherTab } from "./tabs.js";
import { dropUnknown, isPlayable } from "./tolerance.js";

const FIRST_BACK_OFF_MS = 300;
const LONGEST_BACK_OFF_MS = 4000;
const CHAT_LINES_KEPT = 200;
// The relay closes the connection after these. Our seat outlasts the first kind.
const TEMPORARY = ["shutting_down", "too_slow", "too_large"];
const FINAL = ["removed", "replaced", "room_closed"];

/** A stay in one room: it gets in as planned, holds its latest state, and reconnects by itself. */
export class Session {
  /** @type {State | null} */
  state = null;
  /** @type {number | null} */
  seat = null;
  stateArrived = 0;
  inside = false;
  /** Why we are not, or no longer, in the room. @type {Refusal | null} */
  problem = null;
  /** @type {ChatLine[]} */
  chat = [];
  muted = false;
  /** Whether we gave a name on entering. */
  named = false;
  spectators = 0;
  page = "/";
  /** A move that the relay has yet to answer. @type {{ command: Command, board: string } | null} */
  inFlight = null;
  /** Hears each change, with what caused it. @type {(news: (RoomEvent | ChatLine | Refusal)[]) => void} */
  listener = () => {};

  #token = "";
  #backOff = 0;
  #ended = false;
  /** @type {number | undefined} */
  #nextTry;
  /** @type {Socket | undefined} */
  #socket;
  /** Events wait here for the state that follows them. @type {RoomEvent[]} */
  #events = [];

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    void this.#begin();
  }

  get room() {
    return this.state?.room ?? this.plan.room ?? "";
  }

  get troubled() {
    return this.#backOff > 0;
  }

  /** @param {string} action */
  may(action) {
    return this.inside && Boolean(this.state?.may?.includes(action));
  }

  /** @param {Command} command */
  send(command) {
    if (this.inside) this.#socket?.send({ ...command, ply: this.state?.moves.length });
  }

  /** Sent again after a lost connection if, and only if, it was not played. @param {Command} command */
  takeTurn(command) {
    if (!this.inside || this.inFlight) return;
    this.inFlight = { command, board: JSON.stringify(this.state?.moves) };
    this.send(command);
  }

  /** Enters anew: to watch, to give a name, or to take a seat from another tab. */
  reenter(plan = this.plan, token = this.#token) {
    this.plan = plan;
    this.#token = token;
    this.problem = null;
    this.#connect();
    this.listener([]);
  }

  leave() {
    // Out of touch, the seat is still ours to come back to.
    if (this.inside) forgetSeat(this.#token);
    keepResult({});
    this.send({ type: "leave" });
    this.end();
  }

  /** Keeps the seat. */
  end() {
    this.#ended = true;
    hold("");
    this.#disconnect();
  }

  async #begin() {
    if (this.plan.intent === "play" || this.plan.intent === "join") {
      const ours = tokenIn("sessionStorage", this.room);
      const latest = tokenIn("localStorage", this.room);
      this.#token = ours ?? (latest && !(await isHeldByAnotherTab(latest)) ? latest : "");
    }
    if (!this.#ended) this.#connect();
  }

  #disconnect() {
    clearTimeout(this.#nextTry);
    this.#socket?.close();
    this.inside = false;
    this.#events = [];
  }

  #connect() {
    this.#disconnect();
    const hear = (/** @type {Message} */ message) => this.#receive(message);
    this.named = preferences.name !== "";
    this.#socket = new Socket(this.room, this.#entry(), hear, () => this.#retryLater());
  }

  /** @returns {Command} */
  #entry() {
    const { intent, settings } = this.plan;
    const { room } = this;
    const { name } = preferences;
    if (this.#token) return { type: "resume", room, token: this.#token, new_name: name };
    return { type: intent === "play" ? "join" : intent, room, name, settings };
  }

  #retryLater() {
    this.#disconnect();
    this.#backOff = Math.min(2 * this.#backOff || FIRST_BACK_OFF_MS, LONGEST_BACK_OFF_MS);
    // Spread, so that a restarted relay does not get everyone back in the same instant.
    this.#nextTry = setTimeout(() => this.#connect(), (this.#backOff * (1 + Math.random())) / 2);
    this.listener([]);
  }

  /** @param {Message} message */
  #receive(message) {
    switch (message.type) {
      case "seated":
        this.seat = message.seat;
        this.#token = message.token;
        hold(message.token);
        return keepSeat(message.room, message.token);
      case "state":
        return this.#takeState(message);
      case "error":
        return this.#takeRefusal(message);
      case "chat":
        if (this.muted && (message.seat === null || message.seat !== this.seat)) return;
        this.chat = [...this.chat, message].slice(-CHAT_LINES_KEPT);
        return this.listener([message]);
      case "spectators":
        this.spectators = message.count;
        return this.listener([]);
      case "rooms":
      case "pong":
        return;
      default:
        this.#events.push(message);
    }
  }

  /** @param {State} state */
  #takeState(state) {
    if (!isPlayable(state.settings)) {
      const message = tr("This room needs a newer version of this page. Reload it.");
      return this.#stop({ type: "error", code: "upgrade_needed", message });
    }
    dropUnknown(state);
    const returning = !this.inside;
    if (returning) this.spectators = 0;
    this.state = state;
    keepResult(state.result ? { state, seat: this.seat } : {});
    this.stateArrived = performance.now();
    this.page = state.page ?? this.page;
    this.inside = true;
    this.#backOff = 0;
    if (this.inFlight?.board !== JSON.stringify(state.moves) || state.turn !== this.seat) {
      this.inFlight = null;
    }
    if (returning && this.inFlight) this.send(this.inFlight.command);
    this.listener(this.#events.splice(0));
  }

  /** @param {Refusal} refusal */
  #takeRefusal(refusal) {
    const { code } = refusal;
    if (TEMPORARY.includes(code)) return this.#retryLater();
    this.inFlight = null;
    if (this.inside && !FINAL.includes(code)) return this.listener([refusal]);

    const finished = code === "no_such_room" && !this.state && resultIn(this.room);
    if (finished) Object.assign(this, finished);
    const seatIsGone = ["bad_token", "no_such_room", "removed", "room_closed"].includes(code);
    if (this.#token && seatIsGone) {
      forgetSeat(this.#token);
      this.#token = "";
      // An old token must not stand in the way of a fresh invitation.
      if (!this.state) return this.#connect();
    } else if (this.plan.intent === "play" && code === "no_such_room" && !finished) {
      return this.#socket?.send({ ...this.#entry(), type: "create" });
    } else if (this.plan.intent === "play" && code === "room_exists") {
      return this.#socket?.send(this.#entry());
    }
    this.#stop(refusal);
  }

  /** @param {Refusal} refusal */
  #stop(refusal) {
    this.#disconnect();
    this.problem = refusal;
    this.listener([]);
  }
}
