/** @import { Analysis, BoardView, Refused, Setup, Solution } from "../../net/learning.js" */
/** @import { LearningConnection } from "../../net/learning_connection.js" */
/** @import { Point } from "../../net/protocol.js" */
import { colourAt, setupFields } from "./setup.js";

const ILLEGAL = ["off_board", "occupied", "forbidden", "game_over"];

/** Moves of one's own from a position, and what the relay says about where they lead. */
export class Exploration {
  /** @type {Analysis | undefined} */
  analysis;
  /** @type {Solution | undefined} */
  solution;
  /** @type {Refused | undefined} */
  refusal;
  isSolving = false;
  isOver = false;
  /** @type {BoardView | undefined} */
  #judged;
  // The relay works on one request of a connection's at a time.
  #drop = () => {};
  #connection;
  #changed;

  /** @param {LearningConnection} connection @param {Setup} setup @param {Point[]} moves @param {() => void} changed */
  constructor(connection, setup, moves, changed) {
    this.#connection = connection;
    this.#changed = changed;
    this.setup = setup;
    this.moves = moves;
    this.#follow("analyse");
  }

  /** A move shows at once. Forbidden points and a five follow from the relay. @returns {Setup & Partial<BoardView>} */
  get position() {
    const { setup, moves } = this;
    const of = (/** @type {"black" | "white"} */ colour) => [
      ...setup[colour],
      ...moves.filter((_, at) => colourAt(setup.to_move, at) === colour),
    ];
    const to_move = colourAt(setup.to_move, moves.length);
    const stones = { black: of("black"), white: of("white") };
    return this.#judged ?? { ...setup, ...stones, to_move, last: moves.at(-1) };
  }

  /** @param {Point[]} moves */
  goTo(moves) {
    this.moves = moves;
    this.#judged = this.analysis = this.solution = this.refusal = undefined;
    this.isOver = this.isSolving = false;
    this.#follow("analyse");
    this.#changed();
  }

  /** @param {{ fours?: boolean, defences?: boolean }} question @param {(solution: Solution) => void} solved */
  solve(question, solved) {
    this.#drop();
    this.solution = this.refusal = undefined;
    this.isSolving = true;
    this.#drop = this.#connection.follow("solve", { ...this.#fields, ...question }, (answer) => {
      this.isSolving = false;
      if (answer.type === "refused") this.refusal = answer;
      else solved((this.solution = answer));
      if (!this.analysis && this.solution) this.#follow("analyse");
      this.#changed();
      return true;
    });
    this.#changed();
  }

  close() {
    this.#drop();
  }

  get #fields() {
    return { ...setupFields(this.setup), moves: this.moves };
  }

  /** @param {"analyse" | "position"} type */
  #follow(type) {
    this.#drop();
    this.#drop = this.#connection.follow(type, this.#fields, (answer) => {
      if (answer.type === "refused") this.#hearRefusal(answer, type === "analyse");
      else if (answer.type === "analysis") this.analysis = answer;
      else [this.#judged, this.isOver] = [answer.board, Boolean(answer.over)];
      this.#changed();
      return answer.type === "analysis" || type === "position" || this.isOver;
    });
  }

  /** @param {Refused} refusal @param {boolean} wasAnalysis */
  #hearRefusal(refusal, wasAnalysis) {
    if (ILLEGAL.includes(refusal.code) && this.moves.length > 0) this.goTo(this.moves.slice(0, -1));
    // Without the engine, there are still the rules.
    else if (wasAnalysis && !this.#judged) this.#follow("position");
    this.refusal = refusal;
  }
}
