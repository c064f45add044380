/** @import { Command, Message } from "./protocol.js" */
import { Socket } from "./socket.js";
import { element, fill } from "../ui/dom.js";
import { tr } from "../text/translate.js";

const FIRST_BACK_OFF_MS = 300;
const LONGEST_BACK_OFF_MS = 4000;
/** The relay then closes the connection, so what was asked is to be asked again. */
const ENDINGS = ["shutting_down", "too_slow", "too_large", "too_many_connections"];

/** A screen's connection, which reconnects by itself. A subclass has `resumed`, `received` and `lost`. */
export class ReconnectingConnection {
  online = false;
  /** Says that we are offline, and is otherwise empty. */
  notice = element("p", { class: "warning", role: "status" });
  /** Called when `online` changes. */
  listener = () => {};

  /** Unset between tries. @type {Socket | undefined} */
  #socket;
  /** @type {number | undefined} */
  #nextTry;
  #backOff = 0;
  #closed = new AbortController();
  #initial;

  /** @param {string} code Of a club, a tournament, a card or a game. It tells a proxy which relay is meant. */
  constructor(code) {
    this.#initial = [...code][0] ?? "";
    const { signal } = this.#closed;
    document.addEventListener("visibilitychange", () => this.hurry(), { signal });
    addEventListener("online", () => this.hurry(), { signal });
    this.#connect();
  }

  get isClosed() {
    return this.#closed.signal.aborted;
  }

  resumed() {}

  /** @type {(reply: any) => void} */
  received() {}

  lost() {}

  /** @param {Command} command */
  transmit(command) {
    this.#socket?.send(command);
    this.#socket?.expectAnswer();
  }

  /** Does not wait for the next try. */
  hurry() {
    if (!this.#socket) this.#connect();
  }

  /** Also asks again what was refused. */
  reconnect() {
    this.#disconnect();
    this.#connect();
  }

  close() {
    this.#closed.abort();
    this.#disconnect();
  }

  #connect() {
    clearTimeout(this.#nextTry);
    if (this.isClosed) return;
    const receive = (/** @type {Message} */ message) => this.#receive(message);
    this.#socket = new Socket(this.#initial, { type: "ping" }, receive, () => this.#retryLater());
  }

  #disconnect() {
    clearTimeout(this.#nextTry);
    this.#socket?.close();
    this.#socket = undefined;
    this.online = false;
    this.lost();
  }

  #retryLater() {
    this.#disconnect();
    this.#backOff = Math.min(2 * this.#backOff || FIRST_BACK_OFF_MS, LONGEST_BACK_OFF_MS);
    // Spread, so that a restarted relay does not get everyone back in the same instant.
    this.#nextTry = setTimeout(() => this.#connect(), (this.#backOff * (1 + Math.random())) / 2);
    fill(this.notice, tr("Reconnecting…"));
    this.listener();
  }

  #resume() {
    this.online = true;
    this.#backOff = 0;
    this.resumed();
    fill(this.notice);
    this.listener();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "probe") return;
    // A relay that is stopping also refuses each review and puzzle by its id.
    if ("code" in message && ENDINGS.includes(message.code)) return this.#retryLater();
    if (message.type === "error" && !this.online) return this.#retryLater();
    if (message.type !== "pong") this.received(message);
    else if (!this.online) this.#resume();
  }
}
