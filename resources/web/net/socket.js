/** @import { Command, Message } from "./protocol.js" */

const VERSION = 2;
const PING_MS = 10_000;
// A hidden tab's timers may fire only once a minute.
const HIDDEN_PING_MS = 75_000;
const ANSWER_MS = 6000;

/** One connection to the relay. It pings to show that we are here, and to notice a dead link. */
export class Socket {
  #closed = new AbortController();
  #pings = setInterval(() => this.#ping(), PING_MS);
  /** @type {number | undefined} */
  #deadline;
  #socket;
  #lose;

  /**
   * @param {string} room Tells a proxy which relay is meant.
   * @param {Command} first @param {(message: Message) => void} receive @param {() => void} lost
   */
  constructor(room, first, receive, lost) {
    const url = new URL(`ws?guided${room && `&room=${encodeURIComponent(room)}`}`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    this.#socket = new WebSocket(url);
    this.#lose = () => {
      this.close();
      lost();
    };
    const { signal } = this.#closed;
    const hear = (/** @type {MessageEvent} */ { data }) => {
      this.#stopWaiting();
      /** @type {Message} */
      const message = JSON.parse(data);
      if (message.type === "probe") this.send({ type: "probed", id: message.id });
      // The first release speaks only version 1.
      if (message.type === "error" && message.code === "bad_version") this.send(first);
      else receive(message);
    };
    const greet = () => {
      this.send({ ...first, version: VERSION, probes: true });
      this.#ping();
    };
    this.#socket.addEventListener("open", greet, { signal });
    this.#socket.addEventListener("message", hear, { signal });
    this.#socket.addEventListener("close", this.#lose, { signal });
    document.addEventListener("visibilitychange", () => this.#ping(), { signal });
    addEventListener("offline", () => this.#ping(), { signal });
  }

  /** @param {Command} command */
  send(command) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(command));
  }

  close() {
    this.#closed.abort();
    clearInterval(this.#pings);
    this.#stopWaiting();
    this.#socket.close();
  }

  /** Each ping promises the next. */
  #ping() {
    this.send({ type: "ping", again_ms: document.hidden ? HIDDEN_PING_MS : PING_MS });
    this.expectAnswer();
  }

  /** Gives the link up if nothing comes back in time. */
  expectAnswer() {
    // A hidden tab may be frozen, and its timer would then fire before the answer is read.
    if (document.hidden) this.#stopWaiting();
    else this.#deadline ??= setTimeout(this.#lose, ANSWER_MS);
  }

  #stopWaiting() {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }
}
