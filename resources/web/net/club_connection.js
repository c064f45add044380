/** @import { ClubAnswers, Queries } from "./clubs.js" */
/** @import { Reply } from "./feed.js" */
/** @import { Command, Refusal } from "./protocol.js" */
import { Feed } from "./feed.js";
import { unreachable } from "./requests.js";
import { Socket } from "./socket.js";
import { element, fill } from "../ui/dom.js";
import { playerKey } from "../storage.js";
import { tr } from "../text/translate.js";

const FIRST_BACK_OFF_MS = 300;
const LONGEST_BACK_OFF_MS = 4000;
const RATE_LIMITED_MS = 5000;
/** These answer no command, and the relay then closes the connection. */
const ENDINGS = ["shutting_down", "too_slow", "too_large", "too_many_connections"];

/** A screen's connection for a club or a tournament. It reconnects, and follows again, by itself. */
export class ClubConnection {
  online = false;
  /** Says that we are offline, and is otherwise empty. */
  notice = element("p", { class: "warning", role: "status" });
  /** Called when `online` changes. */
  listener = () => {};

  /** @type {Set<Feed>} */
  #feeds = new Set();
  /** What has no answer yet, in order. While offline, none of it has been sent. @type {{ command: Command, answered: (reply: Reply) => void }[]} */
  #waiting = [];
  /** Unset between tries. @type {Socket | undefined} */
  #socket;
  /** @type {number | undefined} */
  #nextTry;
  #backOff = 0;
  #closed = new AbortController();
  #initial;

  /** @param {string} code Of a club, a tournament or a card. It tells a proxy which relay is meant. */
  constructor(code) {
    this.#initial = [...code][0] ?? "";
    const { signal } = this.#closed;
    const hurry = () => this.#socket || this.#connect();
    document.addEventListener("visibilitychange", hurry, { signal });
    addEventListener("online", hurry, { signal });
    this.#connect();
  }

  /**
   * What a lost connection swallows is refused as `unreachable`, and is not sent again.
   * @template {keyof ClubAnswers} Type
   * @param {Type} type @param {object} fields @returns {Promise<ClubAnswers[Type] | Refusal>}
   */
  ask(type, fields) {
    return new Promise((resolve) => {
      this.#send({ type, ...fields }, (reply) =>
        resolve(/** @type {ClubAnswers[Type] | Refusal} */ (reply)),
      );
      if (!this.#socket) this.#connect();
    });
  }

  /**
   * Hears the answer, with its pages joined, whenever it changes. Gives what stops that.
   * @template {keyof Queries} Type
   * @param {Type} type @param {object} fields @param {(answer: Queries[Type] | Refusal) => void} hear
   */
  follow(type, fields, hear, maxPages = Infinity) {
    /** @param {Queries[Type] | Refusal} answer */
    const hearOrRetry = (answer) => {
      if (answer.type === "error" && answer.code === "rate_limited")
        setTimeout(() => this.#feeds.has(feed) && this.online && feed.start(), RATE_LIMITED_MS);
      hear(answer);
    };
    const feed = new Feed({ type, ...fields }, this.#send, hearOrRetry, maxPages);
    this.#feeds.add(feed);
    if (this.online) feed.start();
    return () => {
      feed.stop();
      if (!this.#feeds.delete(feed) || !this.online) return;
      // The relay can stop only all the queries of a type.
      this.#send({ type: "stop_following", what: type }, () => {});
      for (const other of this.#feeds) if (other.query.type === type) other.start();
    };
  }

  /** Also asks again what was refused. */
  reconnect() {
    this.#disconnect();
    this.#connect();
  }

  close() {
    this.#closed.abort();
    this.#disconnect();
    this.#feeds.clear();
  }

  /** @param {Command} command @param {(reply: Reply) => void} answered */
  #send = (command, answered) => {
    if (this.#closed.signal.aborted) return answered(unreachable());
    this.#waiting.push({ command, answered });
    if (this.online) this.#transmit(command);
  };

  /** @param {Command} command */
  #transmit(command) {
    this.#socket?.send({ ...command, key: playerKey() });
    this.#socket?.expectAnswer();
  }

  #connect() {
    clearTimeout(this.#nextTry);
    if (this.#closed.signal.aborted) return;
    const receive = (/** @type {Reply} */ reply) => this.#receive(reply);
    this.#socket = new Socket(this.#initial, { type: "ping" }, receive, () => this.#retryLater());
  }

  #disconnect() {
    clearTimeout(this.#nextTry);
    this.#socket?.close();
    this.#socket = undefined;
    this.online = false;
    for (const feed of this.#feeds) feed.stop();
    for (const { answered } of this.#waiting.splice(0)) answered(unreachable());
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
    for (const { command } of this.#waiting) this.#transmit(command);
    for (const feed of this.#feeds) feed.start();
    fill(this.notice);
    this.listener();
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (reply.type === "probe") return;
    if (reply.type === "error" && (!this.online || ENDINGS.includes(reply.code)))
      return this.#retryLater();
    if (reply.type === "pong") return void (this.online || this.#resume());
    const asker = reply.pushed ? undefined : this.#waiting.shift();
    for (const feed of [...this.#feeds]) {
      if (reply.type !== "feed_ended") feed.offer(reply);
      // It does not say which query of that type has ended, so each is asked again.
      else if (feed.query.type === reply.what) feed.start();
    }
    asker?.answered(reply);
  }
}

/**
 * Over a connection of its own.
 * @template {keyof ClubAnswers} Type
 * @param {string} code Chooses the relay. @param {Type} type @param {object} fields
 */
export async function askOnce(code, type, fields) {
  const connection = new ClubConnection(code);
  const answer = await connection.ask(type, fields);
  connection.close();
  return answer;
}
