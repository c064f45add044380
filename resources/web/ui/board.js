/** @import { Colour, Point, State } from "../net/protocol.js" */
import { box, element } from "./dom.js";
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

/** A grid that a mouse plays with one click, a thumb with two taps, and the keyboard with a cursor. */
export class Board {
  /** Where a first tap has aimed. @type {Point | null} */
  aim = null;
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {Point} */
  #cursor;
  #typedRow = "";
  #byTouch = false;
  #clicked = false;
  #grid;

  /** @param {number} size @param {(point: Point) => void} play @param {() => void} aimed */
  constructor(size, play, aimed) {
    this.size = size;
    this.#cursor = [size >> 1, size >> 1];
    const lines = [...Array(size).keys()];
    const cell = (/** @type {number} */ x, /** @type {number} */ y) => {
      const made = element("div", {
        role: "gridcell",
        id: `point-${moveName([x, y], size)}`,
        "data-star": isStar(x, y, size),
      });
      made.addEventListener("click", ({ detail }) => {
        // The second half of a double click that began on the screen before.
        if (detail > 1 && !this.#clicked) return;
        this.#clicked = true;
        const confirms = !this.#byTouch || this.aim?.join() === [x, y].join();
        this.#moveCursor([x, y]);
        this.aim = confirms ? null : [x, y];
        if (confirms) play([x, y]);
        aimed();
      });
      return (this.#cells[y * size + x] = made);
    };
    const rows = lines.map((y) => element("div", { role: "row" }, ...lines.map((x) => cell(x, y))));
    this.#grid = element("div", { role: "grid", tabindex: 0, "aria-label": tr("Board") }, ...rows);
    this.#grid.addEventListener(
      "pointerdown",
      (event) => (this.#byTouch = event.pointerType !== "mouse"),
    );
    this.#grid.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Enter" || event.key === " ") play(this.#cursor);
      else if (!this.#steer(event.key)) return;
      event.preventDefault();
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

  /**
   * @param {State} state @param {number} shown How many of its moves.
   * @param {Colour | undefined} ours The stone that we may place now. @param {Point | null} sent
   */
  draw(state, shown, ours, sent) {
    const index = (/** @type {Point | null} */ point) =>
      point ? point[1] * this.size + point[0] : -1;
    const latest = shown === state.moves.length;
    const plies = new Map(state.moves.slice(0, shown).map((move, ply) => [index(move), ply]));
    const forbidden = state.ask?.forbidden?.map(index) ?? [];
    const winning = (latest && state.result?.line?.map(index)) || [];
    if (!ours || plies.has(index(this.aim))) this.aim = null;
    this.element.dataset.background = String(preferences.background);
    this.element.dataset.ours = ours ?? "";
    this.element.dataset.seats = String(state.order?.length);
    this.element.classList.toggle("numbered", preferences.numbers);
    this.#cells.forEach((cell, at) => {
      const point = /** @type {Point} */ ([at % this.size, Math.floor(at / this.size)]);
      const ply = plies.get(at) ?? -1;
      const colour = state.stones?.[ply];
      const closed = forbidden.includes(at);
      cell.className = Object.entries({
        [`stone ${colour}`]: colour,
        [`ghost ${ours}`]: !colour && !closed && at === index(sent ?? this.aim),
        last: colour && ply === shown - 1,
        winning: winning.includes(at),
        forbidden: closed,
        sighted: point[0] === this.aim?.[0] || point[1] === this.aim?.[1],
      })
        .flatMap(([name, on]) => (on ? [name] : []))
        .join(" ");
      cell.dataset.number = colour && preferences.numbers ? String(ply + 1) : "";
      cell.setAttribute(
        "aria-label",
        dotted(moveName(point, this.size), colour && colourName(colour), closed && tr("forbidden")),
      );
    });
  }

  /** An arrow moves the cursor a step, a letter to its column, and digits to their row. @param {string} key */
  #steer(key) {
    const [x, y] = this.#cursor;
    const step = ARROWS[key];
    const value = key.length === 1 ? parseInt(key, 36) : NaN;
    const row =
      value < 10 && Number(this.#typedRow + key) <= this.size ? this.#typedRow + key : key;
    if (step) this.#moveCursor([x + step[0], y + step[1]]);
    else if (value < 10) this.#moveCursor([x, this.size - Number(row)], row);
    else if (value - 10 < this.size) this.#moveCursor([value - 10, y]);
    else return false;
    return true;
  }

  /** @param {Point} point */
  #moveCursor(point, typedRow = "") {
    const [x, y] = point.map((line) => Math.min(Math.max(line, 0), this.size - 1));
    this.#cells[this.#cursor[1] * this.size + this.#cursor[0]].removeAttribute("aria-selected");
    this.#cursor = [x, y];
    this.#typedRow = typedRow;
    const cell = this.#cells[y * this.size + x];
    cell.setAttribute("aria-selected", "true");
    this.#grid.setAttribute("aria-activedescendant", cell.id);
  }
}
