/** @import { Appraisal, Refused, ReviewPart } from "../../net/learning.js" */
/** @import { LearningConnection } from "../../net/learning_connection.js" */
import { isTemporary } from "../../net/learning_connection.js";
import { tr } from "../../text/translate.js";

const BUSY_MS = 15_000;

/** A game's review, as far as it has come. */
export class GameReview {
  /** @type {Appraisal[]} */
  moves = [];
  /** @type {ReviewPart | undefined} */
  latest;
  /** Why there is none, or no more of it. */
  refusal = "";
  mayAskAgain = false;
  /** How many puzzles the game gave this player. */
  ownPuzzles = 0;
  /** @type {number | undefined} */
  #nextTry;
  #connection;
  #game;
  #changed;

  /** @param {LearningConnection} connection @param {string} game @param {() => void} changed */
  constructor(connection, game, changed) {
    this.#connection = connection;
    this.#game = game;
    this.#changed = changed;
  }

  get hasGraph() {
    return this.moves.length > 0;
  }

  /** The numbers of the flawed moves, from 1. */
  get flawed() {
    return this.moves.flatMap(({ flaw }, ply) => (flaw ? [ply + 1] : []));
  }

  /** Empty once there is nothing to wait for. */
  get progressText() {
    const { latest } = this;
    if (!latest || latest.stage === "done" || this.refusal) return "";
    return tr("Reviewing… {} of {} moves", latest.refined, latest.total);
  }

  start(from = 0) {
    this.#connection.follow("review", { game: this.#game, from }, (answer) => {
      if (answer.type === "refused") this.#hearRefusal(answer);
      else if (answer.type === "own_puzzles") this.ownPuzzles = answer.count;
      else this.#hear(answer);
      this.#changed();
    });
  }

  askAgain() {
    this.close();
    this.refusal = "";
    this.mayAskAgain = false;
    this.start();
    this.#changed();
  }

  close() {
    clearTimeout(this.#nextTry);
  }

  /** @param {ReviewPart} part */
  #hear(part) {
    this.latest = part;
    part.moves.forEach((move, at) => (this.moves[part.from + at] = move));
    if (part.next !== undefined) this.start(part.next);
  }

  /** @param {Refused} refusal */
  #hearRefusal(refusal) {
    const { code, message } = refusal;
    this.refusal = message;
    this.mayAskAgain = isTemporary(refusal);
    this.close();
    if (code === "analysis_busy" || code === "rate_limited")
      this.#nextTry = setTimeout(() => this.askAgain(), BUSY_MS * (1 + Math.random()));
  }
}
