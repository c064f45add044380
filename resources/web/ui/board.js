/** @import { Colour, Point, State } from "../net/protocol.js" */
import { barrierAt, indexOfPoint, isOutOfZone } from "../turn.js";
import { box, element } from "./dom.js";
import { absorbSecondTap, RepeatFilter } from "./taps.js";
import { colourName, columnName, dotted, moveName } from "../text/names.js";
import { preferences } from "../storage.js";
import { tr } from "../text/translate.js";

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const BACKGROUNDS = 5;

/** @param {number} x @param {number} y @param {number} size */
function isStar(x, y, size) {
  const middle = (size - 1) / 2;
  const near = size >= 13 ? 3 : 2;
  const lines = size < 9 ? [] : [near, size - 1 - near, size >= 19 ? middle : near];
  return (x === middle && y === middle) || (lines.includes(x) && lines.includes(y));
}

/**
 * The proposals that belong with that many moves. Those that were not kept stay for one move more,
 * unless they would be in the way of the next stone.
 * @param {State} state @param {number} shown
 */
function proposalsAt({ decisions, moves, turn }, shown) {
  const made = decisions?.find(({ points }) => points);
  const inPlay = turn !== null && shown === moves.length;
  const rejected = !inPlay && made?.ply === shown - 1;
  return { points: rejected || made?.ply === shown ? made.points : undefined, rejected };
}

/**
 * @typedef {object} Marks
 * @property {Colour} [ours] The stone that we may place now.
 * @property {Point | null} [sent]
 * @property {Point[]} [hint]
 * @property {boolean} [oneTap] A stone is easily taken back, so a finger need not confirm it.
 * @property {{ points: Point[], clash: Point[] }} [draft] Proposals that are being marked.
 */

/** A grid that a mouse plays with one click, a thumb with two taps, and the keyboard with a cursor. */
export class Board {
  /** Where a first tap has aimed. @type {Point | null} */
  aim = null;
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {Point} */
  #cursor;
  /** The letters and digits since the cursor was last moved in another way. */
  #typed = "";
  /** The cursor is where other typing left it. */
  #strayed = false;
  #byTouch = false;
  /** A mark can be taken off again, so one tap makes it. */
  #marking = false;
  #repeats = new RepeatFilter();
  /** @type {State | undefined} */
  #state;
  #grid;
  #play;
  #aimed;

  /** @param {number} size @param {(point: Point) => void} play @param {() => void} aimed */
  constructor(size, play, aimed) {
    this.size = size;
    this.#play = play;
    this.#aimed = aimed;
    this.#cursor = [size >> 1, size >> 1];
    const lines = [...Array(size).keys()];
    const cell = (/** @type {number} */ x, /** @type {number} */ y) => {
      const made = element("div", {
        role: "gridcell",
        id: `point-${moveName([x, y], size)}`,
        "data-star": isStar(x, y, size),
      });
      made.addEventListener("click", (tap) => this.#tap([x, y], tap));
      return (this.#cells[y * size + x] = made);
    };
    const rows = lines.map((y) => element("div", { role: "row" }, ...lines.map((x) => cell(x, y))));
    this.#grid = element("div", { role: "grid", tabindex: 0, "aria-label": tr("Board") }, ...rows);
    this.#grid.addEventListener(
      "pointerdown",
      (event) => (this.#byTouch = event.pointerType !== "mouse"),
    );
    // A click leaves the focus where it is, as in the chat, so what is typed next goes there.
    this.#grid.addEventListener("mousedown", (event) => event.preventDefault());
    this.#grid.addEventListener("focus", () => this.#forgetKeys());
    this.#grid.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.#press(event.key)) event.preventDefault();
    });
    const labels = (/** @type {string} */ side, /** @type {(line: number) => string} */ name) =>
      element(
        "div",
        { class: side, "aria-hidden": "true" },
        ...lines.map((line) => element("span", {}, name(line))),
      );
    this.element = box(
      "board",
      labels("columns", columnName),
      labels("rows", (y) => String(size - y)),
      this.#grid,
    );
    this.element.style.setProperty("--size", String(size));
    this.#moveCursor(this.#cursor);
  }

  /** @param {State} state @param {number} shown How many of its moves. @param {Marks} marks */
  draw(state, shown, { ours, sent, hint, draft, oneTap = false } = {}) {
    this.#marking = oneTap || draft !== undefined;
    this.#state = state;
    const index = (/** @type {Point | null | undefined} */ point) =>
      point ? point[1] * this.size + point[0] : -1;
    const latest = shown === state.moves.length;
    const plies = new Map(state.moves.slice(0, shown).map((move, ply) => [index(move), ply]));
    const { black = [], white = [] } = state.settings.position ?? {};
    const setUp = new Map(black.map((point) => [index(point), /** @type {Colour} */ ("black")]));
    for (const point of white) setUp.set(index(point), "white");
    const forbidden = (latest && state.ask?.forbidden?.map(index)) || [];
    const winning = (latest && state.result?.line?.map(index)) || [];
    const proposals = proposalsAt(state, shown);
    const zone = latest ? state.ask?.opening?.zone : undefined;
    const aimed = index(this.aim);
    if (!ours || draft || plies.has(aimed) || setUp.has(aimed)) this.aim = null;
    this.element.dataset.background = String(preferences.background);
    this.element.dataset.ours = ours ?? "";
    this.element.dataset.seats = String(state.order?.length);
    this.element.classList.toggle("numbered", preferences.numbers);
    this.element.classList.toggle("zoned", zone !== undefined);
    this.element.style.setProperty("--zone", String(zone?.side ?? 0));
    this.#cells.forEach((cell, at) => {
      const point = /** @type {Point} */ ([at % this.size, Math.floor(at / this.size)]);
      const ply = plies.get(at) ?? -1;
      const colour = state.stones?.[ply] ?? setUp.get(at);
      const closed = forbidden.includes(at);
      const shaded = latest && isOutOfZone(state, point);
      const proposal = colour ? 0 : indexOfPoint(draft?.points ?? proposals.points, point) + 1;
      const open = latest && !colour && !barrierAt(state, point);
      cell.className = Object.entries({
        [`stone ${colour}`]: colour,
        [`ghost ${ours}`]: open && at === index(sent ?? this.aim),
        last: ply >= 0 && ply === shown - 1,
        winning: winning.includes(at),
        forbidden: closed,
        shaded,
        proposed: proposal,
        rejected: proposal && proposals.rejected,
        clash: indexOfPoint(draft?.clash, point) >= 0,
        hinted: latest && indexOfPoint(hint, point) >= 0,
        sighted: point[0] === this.aim?.[0] || point[1] === this.aim?.[1],
      })
        .flatMap(([name, on]) => (on ? [name] : []))
        .join(" ");
      cell.dataset.number = String(proposal || (ply >= 0 && preferences.numbers ? ply + 1 : ""));
      cell.setAttribute(
        "aria-label",
        dotted(
          moveName(point, this.size),
          colour && colourName(colour),
          (closed || (shaded && !colour)) && tr("forbidden"),
          proposal > 0 && tr("proposal {}", proposal),
        ),
      );
    });
  }

  /** @param {Point} point @param {MouseEvent} tap */
  #tap(point, tap) {
    this.#moveCursor(point);
    // Whoever taps twice from habit must not take the new mark off again.
    if (this.#marking && this.#repeats.isRepeat(point.join())) return;
    const selecting = this.#state?.ask?.opening?.step === "selection";
    this.#choose(point, this.#marking || !this.#byTouch || this.aim?.join() === point.join());
    // Whoever keeps a proposal moves next, which a second tap must not do for them.
    if (selecting && !this.aim) absorbSecondTap(tap);
  }

  /** A closed point is only ever aimed at, so that its reason is shown. @param {Point} point @param {boolean} confirms */
  #choose(point, confirms) {
    const closed = this.#state && barrierAt(this.#state, point);
    this.aim = confirms && !closed ? null : point;
    if (this.aim) this.#aimed();
    else this.#play(point);
  }

  /** Returns whether the key is the board's. @param {string} key */
  #press(key) {
    const [x, y] = this.#cursor;
    const step = ARROWS[key];
    if (step) {
      this.#forgetKeys();
      this.#moveCursor([x + step[0], y + step[1]]);
    } else if (key === "Escape") {
      this.aim = null;
      this.#aimed();
    } else if (key === "Enter" || (key === " " && !this.#typed)) {
      this.#enter();
    } else if (key.length === 1) {
      this.#typed += key.toLowerCase();
      const [, column, row] = /([a-z])(\d*)$/.exec(this.#typed) ?? [];
      if (column) this.#moveCursor([parseInt(column, 36) - 10, row ? this.size - Number(row) : y]);
    }
    return Boolean(step) || key === "Enter" || key.length === 1;
  }

  /** Words that were meant for the chat place no stone: only a point's whole name does. */
  #enter() {
    const typed = this.#typed;
    const name = moveName(this.#cursor, this.size);
    if (typed) this.#strayed = !/^([a-z]\d+)+$/.test(typed) || !typed.endsWith(name);
    this.#typed = "";
    if (!this.#strayed) this.#choose(this.#cursor, true);
  }

  #forgetKeys() {
    this.#typed = "";
    this.#strayed = false;
  }

  /** @param {Point} point */
  #moveCursor(point) {
    const [x, y] = point.map((line) => Math.min(Math.max(line, 0), this.size - 1));
    this.#cells[this.#cursor[1] * this.size + this.#cursor[0]].removeAttribute("aria-selected");
    this.#cursor = [x, y];
    const cell = this.#cells[y * this.size + x];
    cell.setAttribute("aria-selected", "true");
    this.#grid.setAttribute("aria-activedescendant", cell.id);
  }
}
