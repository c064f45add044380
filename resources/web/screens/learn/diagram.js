/** @import { BoardView, Cause, Setup } from "../../net/learning.js" */
/** @import { Point, State } from "../../net/protocol.js" */
/** @import { Marks } from "../../ui/board.js" */
/** @import { PlayedLine } from "./playback.js" */
import { indexOfPoint } from "../../turn.js";
import { Board } from "../../ui/board.js";
import { svg } from "../../ui/svg.js";
import { colourAt } from "./setup.js";
import { moveName } from "../../text/names.js";
import { barrierText } from "../../text/wording.js";

/**
 * @typedef {object} Drawing
 * @property {PlayedLine} [line] Numbered stones, on top of the position.
 * @property {boolean} [unnumbered] The line is what is really being played.
 * @property {Cause} [cause]
 * @property {Point[]} [rings]
 * @property {{ point: Point, text: string }[]} [labels]
 */

/** As much of a room's state as a board draws. @param {Setup & Partial<BoardView>} position */
export function stateOf({ size, black, white, last, forbidden = [], five }) {
  const earlier = (/** @type {Point[]} */ stones) =>
    stones.filter((stone) => stone.join() !== last?.join());
  const state = {
    settings: { size, position: { black: earlier(black), white: earlier(white) } },
    moves: last ? [last] : [],
    stones: last ? [indexOfPoint(black, last) < 0 ? "white" : "black"] : [],
    ask: { forbidden: forbidden.map(({ point }) => point) },
    fouls: forbidden.map(({ foul }) => foul),
    result: five && { line: five },
  };
  return /** @type {State} */ (/** @type {unknown} */ (state));
}

/** @param {State} state @param {number} shown @param {PlayedLine} line @returns {State} */
const withLine = (state, shown, { moves, first }) => ({
  ...state,
  moves: [...state.moves.slice(0, shown), ...moves],
  stones: [...(state.stones ?? []).slice(0, shown), ...moves.map((_, at) => colourAt(first, at))],
  ask: undefined,
  result: undefined,
  decisions: undefined,
});

/** @param {Point[]} row */
function rowLine(row) {
  const sorted = [...row].sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  return svg("polyline", { class: "cause-row", points: sorted.join(" ") });
}

/** @param {Point} point */
const ring = ([cx, cy]) => svg("circle", { class: "ring", cx, cy, r: 0.42 });

/** @param {Point} point @param {string} text @param {string} look */
function label([x, y], text, look) {
  const words = svg("text", { x, y, "font-size": text.length > 1 ? 0.42 : 0.7 });
  words.textContent = text;
  return svg("g", { class: look }, svg("circle", { cx: x, cy: y, r: 0.48 }), words);
}

/** A board of any size, with what explains a position drawn over it. */
export class Diagram {
  /** @type {State | undefined} */
  #state;
  #overlay = svg("svg", { class: "overlay", "aria-hidden": "true" });
  #board;
  #newBoard;

  /** @param {number} size @param {(point: Point) => void} play @param {() => void} aimed */
  constructor(size, play, aimed) {
    this.#newBoard = (/** @type {number} */ lines) => {
      const board = new Board(lines, play, aimed);
      this.#overlay.setAttribute("viewBox", `-0.5 -0.5 ${lines} ${lines}`);
      board.element.append(this.#overlay);
      return board;
    };
    this.#board = this.#newBoard(size);
  }

  /** It is replaced, in place, when the size changes. */
  get element() {
    return this.#board.element;
  }

  get aim() {
    return this.#board.aim;
  }

  set aim(point) {
    this.#board.aim = point;
  }

  /** Why the point that is aimed at is forbidden, if it is. */
  get barrier() {
    return this.#state && this.aim ? barrierText(this.#state, this.aim) : "";
  }

  /** @param {Point} point */
  hasStone(point) {
    return this.element.querySelector(`#point-${moveName(point, this.#board.size)}.stone`) !== null;
  }

  /** @param {State} state @param {Marks & Drawing} marks @param {number} shown How many of its moves. */
  draw(state, marks = {}, shown = state.moves.length) {
    const { line, cause = line?.cause, rings = [], labels = [] } = marks;
    const { size } = state.settings;
    if (size !== this.#board.size) {
      const old = this.element;
      this.#board = this.#newBoard(size);
      old.replaceWith(this.element);
    }
    this.#state = line ? withLine(state, shown, line) : state;
    this.#board.draw(this.#state, shown + (line?.moves.length ?? 0), marks);
    if (line && !marks.unnumbered) this.#number(line);
    this.#overlay.replaceChildren(
      ...(cause?.rows ?? []).map(rowLine),
      ...[...rings, ...(cause?.points ?? [])].map(ring),
      ...(cause?.forbidden ? [label(cause.forbidden.point, "×", "foul")] : []),
      ...labels.map(({ point, text }) => label(point, text, "tag")),
    );
  }

  /** @param {PlayedLine} line */
  #number({ moves }) {
    const numbers = moves.map((move) => `point-${moveName(move, this.#board.size)}`);
    this.element.classList.add("numbered");
    for (const stone of this.element.querySelectorAll(".stone"))
      stone.setAttribute("data-number", String(numbers.indexOf(stone.id) + 1 || ""));
  }
}
