/** @import { Command, Message } from "./protocol.js" */
import { BackOff } from "./back_off.js";
import { Socket } from "./socket.js";

/** The relay then closes the connection, so what was asked is to be asked again. */
const ENDINGS = ["shutting_down", "too_slow", "too_large", "too_many_connections"];

/** A screen's connection, which reconnects by itself. A subclass has `resumed`, `received` and `lost`. */
export class ReconnectingConnection {
  online = false;
  /** Called after each try that fails, and on coming online. */
  listener = () => {};

  /** Unset between tries. @type {Socket | undefined} */
  #socket;
  #backOff = new BackOff();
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
    this.#backOff.cancel();
    if (this.isClosed) return;
    const receive = (/** @type {Message} */ message) => this.#receive(message);
    this.#socket = new Socket(this.#initial, { type: "ping" }, receive, () => this.#retryLater());
  }

  #disconnect() {
    this.#backOff.cancel();
    this.#socket?.close();
    this.#socket = undefined;
    this.online = false;
    this.lost();
  }

  #retryLater() {
    this.#disconnect();
    this.#backOff.schedule(() => this.#connect());
    this.listener();
  }

  #resume() {
    this.online = true;
    this.#backOff.reset();
    this.resumed();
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
