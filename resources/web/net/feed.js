/** @import { Command } from "./protocol.js" */

/** Any answer to a query. @typedef {{ type: string, [field: string]: any }} Reply */

/** The field that a paged answer's list is in. @type {Record<string, string>} */
const LISTS = {
  standings: "rows",
  pairings: "boards",
  roster: "members",
  member: "results",
  tournaments: "tournaments",
  club_chat: "lines",
  homework: "assignments",
  homework_results: "rows",
};
// The pages of one change come one after another, and are shown together.
const GATHER_MS = 40;

/** A query that is followed. It asks for each page of a list, and joins them. */
export class Feed {
  /** @type {Reply[]} */
  #pages = [];
  #asked = 0;
  /** Answers to an earlier start are ignored. */
  #starts = 0;
  /** @type {number | undefined} */
  #gathering;
  #send;
  #hear;
  #maxPages;

  /**
   * @param {Command} query @param {(query: Command, answered: (reply: Reply) => void) => void} send
   * @param {(reply: any) => void} hear @param {number} maxPages
   */
  constructor(query, send, hear, maxPages) {
    this.query = query;
    this.#send = send;
    this.#hear = hear;
    this.#maxPages = maxPages;
  }

  start() {
    this.stop();
    this.#askUpTo(1);
  }

  stop() {
    clearTimeout(this.#gathering);
    this.#gathering = undefined;
    this.#starts += 1;
    this.#pages = [];
    this.#asked = 0;
  }

  /** For what was not an answer to our own query. @param {Reply} reply */
  offer(reply) {
    const { type, tournament, round, member } = this.query;
    const isOurs =
      reply.type === type &&
      tournament === (tournament && (reply.tournament ?? reply.code)) &&
      round === (round && reply.round) &&
      member === (member && reply.member);
    // Until our own answer has come, it is left over from an earlier query.
    if (isOurs && this.#pages[reply.page ?? 0]) this.#take(reply);
  }

  /** @param {number} count */
  #askUpTo(count) {
    const ours = this.#starts;
    while (this.#asked < count) {
      this.#send({ ...this.query, page: this.#asked++, follow: true }, (reply) => {
        if (ours !== this.#starts || reply.code === "unreachable") return;
        if (reply.type !== "error") return this.#take(reply);
        this.stop();
        this.#hear(reply);
      });
    }
  }

  /** @param {Reply} reply */
  #take(reply) {
    const count = Math.max(1, Math.min(reply.pages ?? 1, this.#maxPages));
    this.#pages[reply.page ?? 0] = reply;
    this.#askUpTo(count);
    clearTimeout(this.#gathering);
    if (count === 1) this.#hear(this.#pages[0]);
    else this.#gathering = setTimeout(() => this.#join(count), GATHER_MS);
  }

  /** @param {number} count */
  #join(count) {
    const pages = this.#pages.slice(0, count).filter(Boolean);
    const list = LISTS[this.query.type];
    if (pages.length === count)
      this.#hear({ ...pages[0], [list]: pages.flatMap((page) => page[list]) });
  }
}
