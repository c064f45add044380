/** @import { Command, Delta, Message } from "./protocol.js" */
import { Deltas } from "./deltas.js";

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
  /** Unset if the browser would not open it. @type {WebSocket | undefined} */
  #socket;
  #deltas = new Deltas(() => this.send({ type: "sync" }));
  #lose;

  /**
   * @param {string} room Tells a proxy which relay is meant.
   * @param {Command} first @param {(message: Message) => void} receive @param {() => void} lost
   */
  constructor(room, first, receive, lost) {
    // A relay that knows no deltas sends guided states.
    const url = new URL(
      `ws?guided&deltas${room && `&room=${encodeURIComponent(room)}`}`,
      location.href,
    );
    url.protocol = url.protocol.replace("http", "ws");
    this.#lose = () => {
      this.close();
      lost();
    };
    const { signal } = this.#closed;
    try {
      this.#socket = new WebSocket(url);
    } catch {
      // As Safari 15 does when a policy forbids it. The caller must have this object first.
      setTimeout(() => signal.aborted || this.#lose());
      return;
    }
    const hear = (/** @type {MessageEvent} */ { data }) => {
      this.#stopWaiting();
      /** @type {Message | Delta} */
      const message = JSON.parse(data);
      if (message.type === "probe") this.send({ type: "probed", id: message.id });
      // The first release speaks only version 1.
      if (message.type === "error" && message.code === "bad_version") return this.send(first);
      for (const part of this.#deltas.expand(message)) {
        if (!signal.aborted) receive(part);
      }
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
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(command));
  }

  close() {
    this.#closed.abort();
    clearInterval(this.#pings);
    this.#stopWaiting();
    this.#socket?.close();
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
