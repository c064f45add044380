/** @import { ClubAnswers, Queries } from "./clubs.js" */
/** @import { Reply } from "./feed.js" */
/** @import { Command, Refusal } from "./protocol.js" */
import { Feed } from "./feed.js";
import { ReconnectingConnection } from "./reconnecting_connection.js";
import { unreachable } from "./requests.js";
import { playerKey } from "../storage.js";

const RATE_LIMITED_MS = 5000;

/** A screen's connection for a club or a tournament. It reconnects, and follows again, by itself. */
export class ClubConnection extends ReconnectingConnection {
  /** @type {Set<Feed>} */
  #feeds = new Set();
  /** What has no answer yet, in order. While offline, none of it has been sent. @type {{ command: Command, answered: (reply: Reply) => void }[]} */
  #waiting = [];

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
      this.hurry();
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

  close() {
    super.close();
    this.#feeds.clear();
  }

  /** @param {Command} command @param {(reply: Reply) => void} answered */
  #send = (command, answered) => {
    if (this.isClosed) return answered(unreachable());
    this.#waiting.push({ command, answered });
    if (this.online) this.#transmit(command);
  };

  /** @param {Command} command */
  #transmit(command) {
    this.transmit({ ...command, key: playerKey() });
  }

  lost() {
    for (const feed of this.#feeds) feed.stop();
    for (const { answered } of this.#waiting.splice(0)) answered(unreachable());
  }

  resumed() {
    for (const { command } of this.#waiting) this.#transmit(command);
    for (const feed of this.#feeds) feed.start();
  }

  /** @param {Reply} reply */
  received(reply) {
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
