/** @import { Answer, ChatLine, Command, Message, Owner, Plan, Refusal, RoomEvent, State } from "./protocol.js" */
import { BackOff } from "./back_off.js";
import { Chat } from "./chat.js";
import { Entrance, GONE } from "./entrance.js";
import { Socket } from "./socket.js";
import { dropUnknown, isPlayable } from "./compatibility.js";
import { becomePlayer, preferences, visitTo } from "../storage.js";
import { tr } from "../text/translate.js";

// The relay closes the connection after these. We keep our seat after the first kind.
const TEMPORARY = ["shutting_down", "too_slow", "too_large"];
const FINAL = ["removed", "replaced", "room_closed", "taken_over", "forgotten"];
const CHAT_REFUSALS = ["chat_off", "rate_limited", "bad_message"];

/** Changes with each move, and with each decision in an opening. @param {State | null} state */
const positionOf = (state) =>
  JSON.stringify([state?.status, state?.moves, state?.ask?.options, state?.decisions]);

/** Our connection to one room: it gets in as planned, holds its latest state, and reconnects by itself. */
export class Session {
  /** @type {State | null} */
  state = null;
  /** @type {number | null} */
  seat = null;
  inside = false;
  /** Why we are not, or no longer, in the room. @type {Refusal | null} */
  problem = null;
  chat = new Chat();
  /** Whether we gave a name on entering. */
  named = false;
  spectators = 0;
  page = "/";
  /** The id of a game that we saw, if the room had moved on from it when we returned. */
  missedGame = "";
  /** We have asked to leave, and the relay has not confirmed it. */
  leaving = false;
  left = false;
  /** A move or decision that the relay has yet to answer. @type {{ command: Command, position: string } | null} */
  inFlight = null;
  /** The relay's advice for the position on the board. A move is one point, and a pass is none. @type {Answer | null} */
  hint = null;
  awaitsHint = false;
  /** Hears each change, with what caused it. @type {(news: (RoomEvent | ChatLine | Refusal)[]) => void} */
  listener = () => {};

  #leavesOnceWon = false;
  #backOff = new BackOff();
  /** By `Date`, since `performance.now()` stands still while a phone sleeps. */
  #stateArrived = 0;
  /** When the relay said that it was stopping, and its clocks with it. */
  #relayStopped = Infinity;
  /** The lag that the relay will not credit us. */
  #lateMs = 0;
  /** @type {Socket | undefined} */
  #socket;
  /** Events wait here for the state that follows them. @type {RoomEvent[]} */
  #events = [];

  /** @param {Plan} plan */
  constructor(plan) {
    this.entrance = new Entrance(plan);
    this.#connect();
  }

  get room() {
    return this.entrance.room;
  }

  /** Also known for a room that has closed. @returns {Owner} */
  get owner() {
    return this.state ? (this.state.policy ?? {}) : visitTo("localStorage", this.room);
  }

  get reconnecting() {
    return this.#backOff.hasFailed;
  }

  /** Whether leaving would resign a game. */
  get isPlaying() {
    return Boolean(this.state?.may?.includes("resign"));
  }

  get maySitTwice() {
    const { again, second } = this.entrance;
    return this.inside && again && !second && Boolean(this.state?.open_seat);
  }

  /** @param {string} action */
  may(action) {
    return this.inside && Boolean(this.state?.may?.includes(action));
  }

  /** A clock runs whether or not we are connected. @param {number} seat */
  isRunning(seat) {
    const { clocks, turn, players } = this.state ?? {};
    const waits = players?.[seat]?.clock_waits || this.#relayStopped < Infinity;
    return Boolean(clocks) && turn === seat && !waits;
  }

  /** In milliseconds. @param {number} seat */
  timeLeft(seat) {
    const { clocks, turn, players } = this.state ?? {};
    const left = clocks?.[seat] ?? 0;
    if (turn !== seat || players?.[seat]?.clock_waits) return left;
    const spent = Math.min(Date.now(), this.#relayStopped) - this.#stateArrived;
    return Math.max(0, left - spent - (seat === this.seat ? this.#lateMs : 0));
  }

  /** What that player has left to come back in, in milliseconds, if they are away. @param {number} seat */
  graceLeft(seat) {
    const left = this.inside ? this.state?.grace_ms?.[seat] : undefined;
    if (left === undefined || left === null) return undefined;
    return Math.max(0, left - (Date.now() - this.#stateArrived));
  }

  /** @param {Command} command */
  send(command) {
    if (!this.inside) return;
    this.#socket?.send({ ...command, ply: this.state?.moves.length });
    this.#socket?.expectAnswer();
  }

  /** Sent again after a lost connection if, and only if, it was not played. @param {Command} command */
  takeTurn(command) {
    if (!this.inside || this.inFlight) return;
    this.inFlight = { command, position: positionOf(this.state) };
    this.send(command);
  }

  askForHint() {
    this.awaitsHint = true;
    this.send({ type: "hint" });
    this.listener([]);
  }

  /** @param {string} text */
  say(text) {
    this.send({ type: "chat", ...this.chat.compose(text) });
    this.listener([]);
  }

  reconnect() {
    this.problem = null;
    this.#connect();
    this.listener([]);
  }

  /** The seat is forgotten only when the relay confirms. `left` then becomes true. */
  leave() {
    this.leaving = true;
    this.send({ type: "leave" });
    if (this.seat === null) this.stopLeaving();
    else if (this.problem) this.#confirmLeave();
    else this.listener([]);
  }

  /** Stays if the opponent is back first, since leaving would then resign. */
  claimAndLeave() {
    this.#leavesOnceWon = true;
    this.send({ type: "claim" });
  }

  /** Goes without waiting any longer for the relay. */
  stopLeaving() {
    this.left = true;
    this.#disconnect();
    this.listener([]);
  }

  /** Keeps the seat. */
  end() {
    this.listener = () => {};
    this.#disconnect();
  }

  #confirmLeave() {
    this.entrance.forget();
    this.stopLeaving();
  }

  #disconnect() {
    this.#backOff.cancel();
    this.#socket?.close();
    this.inside = this.awaitsHint = false;
    this.#events = [];
  }

  #connect(first = this.entrance.command()) {
    this.#disconnect();
    const hear = (/** @type {Message} */ message) => this.#receive(message);
    this.named = preferences.name !== "";
    this.#socket = new Socket(this.room, first, hear, () => this.#retryLater());
  }

  #retryLater() {
    this.#disconnect();
    this.#backOff.schedule(() => this.#connect());
    this.listener([]);
  }

  /** @param {Message} message */
  #receive(message) {
    switch (message.type) {
      case "seated":
        this.seat = message.seat;
        return this.entrance.sit(message);
      case "state":
        return this.#takeState(message);
      case "error":
        return this.#takeRefusal(message);
      case "chat":
        this.chat.add(message);
        return this.listener(this.chat.isHidden(message, this.seat) ? [] : [message]);
      case "spectators":
        this.spectators = message.count;
        return this.listener([]);
      case "hint": {
        const { x, y, option, count, points } = message;
        const isMove = typeof x === "number" && typeof y === "number";
        this.hint = { option, count, points: isMove ? [[x, y]] : points };
        this.awaitsHint = false;
        return this.listener([]);
      }
      case "probe":
        this.#lateMs = message.late_ms ?? 0;
        return;
      case "rooms":
      case "pong":
        return;
      default:
        if (this.leaving && message.type === "left" && message.seat === this.seat)
          return this.#confirmLeave();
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
    if (state.game !== this.state?.game || state.moves.length !== this.state?.moves.length)
      this.missedGame = "";
    if (positionOf(state) !== positionOf(this.state)) {
      this.hint = null;
      this.awaitsHint = false;
    }
    this.state = state;
    this.#stateArrived = Date.now();
    this.#relayStopped = Infinity;
    this.page = state.page ?? this.page;
    this.inside = true;
    this.#backOff.reset();
    if (this.inFlight?.position !== positionOf(state) || state.turn !== this.seat) {
      this.inFlight = null;
    }
    if (returning) this.#catchUp(state);
    this.entrance.remember(state, this.seat);
    this.listener(this.#events.splice(0));
    if (!this.#leavesOnceWon) return;
    // A claim that a lost connection swallowed is not made again.
    this.#leavesOnceWon = !returning && this.may("claim");
    if (state.result) this.leave();
  }

  /** On entering or returning: reads what we missed, and sends again what was lost. @param {State} state */
  #catchUp(state) {
    const { game } = visitTo("localStorage", state.room);
    if (this.entrance.wasHere && game && game !== state.game) this.missedGame = game;
    this.spectators = 0;
    this.chat.enter(state.room, state.chat ?? []);
    if (this.inFlight) this.send(this.inFlight.command);
    for (const line of this.chat.unsent) this.send({ type: "chat", ...line });
    if (this.leaving) this.send({ type: "leave" });
  }

  /** @param {Refusal} refusal */
  #takeRefusal(refusal) {
    const { code } = refusal;
    if (code === "shutting_down") this.#relayStopped = Math.min(this.#relayStopped, Date.now());
    if (code === "forgotten") becomePlayer("");
    if (TEMPORARY.includes(code)) return this.#retryLater();
    this.inFlight = null;
    this.awaitsHint = false;
    if (this.inside && !FINAL.includes(code)) {
      if (CHAT_REFUSALS.includes(code)) this.chat.refuse();
      return this.listener([refusal]);
    }
    if (this.leaving && GONE.includes(code)) return this.#confirmLeave();
    const instead = this.entrance.alternative(code);
    if (instead) this.#connect(instead);
    else this.#stop(refusal);
  }

  /** @param {Refusal} refusal */
  #stop(refusal) {
    this.#disconnect();
    this.problem = refusal;
    this.listener([]);
  }
}
