/** @import { Command, Message } from "./protocol.js" */

const VERSION = 2;
const PING_MS = 10_000;
const ANSWER_MS = 6000;

/** One connection to the relay. It finds out by itself when a sleeping phone has lost it. */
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
      clearTimeout(this.#deadline);
      this.#deadline = undefined;
      /** @type {Message} */
      const message = JSON.parse(data);
      // The first release speaks only version 1.
      if (message.type === "error" && message.code === "bad_version") this.send(first);
      else receive(message);
    };
    this.#socket.addEventListener("open", () => this.send({ ...first, version: VERSION }), {
      signal,
    });
    this.#socket.addEventListener("message", hear, { signal });
    this.#socket.addEventListener("close", this.#lose, { signal });
    document.addEventListener("visibilitychange", () => this.#ping(), { signal });
  }

  /** @param {Command} command */
  send(command) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(command));
  }

  close() {
    this.#closed.abort();
    clearInterval(this.#pings);
    clearTimeout(this.#deadline);
    this.#socket.close();
  }

  #ping() {
    if (document.hidden) return;
    this.send({ type: "ping" });
    this.#deadline ??= setTimeout(this.#lose, ANSWER_MS);
  }
}
