/** @import { Wall as Answer, WallBoard } from "../../net/clubs.js" */
/** @import { Context } from "./context.js" */
import { box, button, element, fill } from "../../ui/dom.js";
import { smallBoard } from "../../ui/small_board.js";
import { svg } from "../../ui/svg.js";
import { canOpen } from "./context.js";
import { showResult } from "./result_dialog.js";
import { boardNote, countdown, entrantName } from "./wording.js";
import { clockText, dotted, halves } from "../../text/names.js";
import { tr } from "../../text/translate.js";

const TICK_MS = 250;

/** One board of the wall. It is drawn only while it is in sight. */
class Tile {
  isInSight = false;
  #isStale = true;
  #received = 0;
  #scores = [element("time"), element("time")];
  #size;

  /** @param {WallBoard} board @param {Context} context */
  constructor(board, context) {
    this.board = board;
    this.#size = context.tournament.settings.size;
    this.element = button("", () => this.#open(context), "tour-tile");
    this.element.dataset.board = String(board.board);
  }

  /** @param {WallBoard} board */
  update(board) {
    this.board = board;
    this.#received = Date.now();
    this.#isStale = true;
    this.element.setAttribute("aria-label", dotted(tr("Board {}", board.board), ...board.names));
  }

  /** @param {boolean} isLive Clocks that we cannot vouch for stand still. */
  draw(isLive) {
    if (!this.isInSight) return;
    if (this.#isStale) this.#drawBoard();
    else if (!isLive) return;
    this.#isStale = false;
    this.#scores.forEach((score, seat) => {
      const text = this.#scoreText(seat);
      if (score.textContent !== text) score.textContent = text;
    });
  }

  /** @param {Context} context */
  #open(context) {
    const { organiser, round } = context.tournament;
    const hasNothingToSee = this.board.real_board || !canOpen(this.board);
    if (organiser && hasNothingToSee) showResult(context, round, this.board, () => this.board);
    else context.openBoard(this.board);
  }

  /** @param {number} seat */
  #scoreText(seat) {
    const { points, clocks, running } = this.board;
    if (points) return halves(points[seat]);
    if (!clocks?.length) return "";
    return running === seat ? countdown(clocks[seat], this.#received) : clockText(clocks[seat]);
  }

  #drawBoard() {
    const { board, position = "", last, names, colours, turn, points } = this.board;
    const picture = smallBoard(position, this.#size);
    if (last) picture.append(svg("circle", { cx: last[0], cy: last[1], r: 0.22, fill: "#e84834" }));
    const [first, second] = names.map((name, seat) =>
      box(
        `seat${!points && turn === seat ? " turn" : ""}${points?.[seat] === 1 ? " winner" : ""}`,
        element("span", { class: `chip ${colours?.[seat] ?? ""}` }),
        element("span", { class: "name" }, entrantName(name)),
        this.#scores[seat],
      ),
    );
    const note = !position && dotted(tr("Board {}", board), boardNote(this.board));
    this.element.classList.toggle("decided", Boolean(points));
    this.element.replaceChildren(
      first,
      box("picture", picture, note && element("small", {}, note)),
      second,
    );
  }
}

/** All the boards of the latest round, live. */
export class Wall {
  #note = element("small", {}, tr("Connecting…"));
  #grid = box("tour-wall");
  element = box("stack", this.#grid, this.#note);
  #round = 0;
  /** By board. @type {Map<number, Tile>} */
  #tiles = new Map();
  #ticks = setInterval(() => document.hidden || this.draw(), TICK_MS);
  #sight = new IntersectionObserver((changes) => this.#see(changes), { rootMargin: "300px" });
  #context;
  #stop;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    const tournament = context.tournament.code;
    this.#stop = context.connection.follow("wall", { tournament }, (answer) => {
      if (answer.type === "error") fill(this.#note, tr(answer.message));
      else this.#hear(answer);
    });
  }

  close() {
    this.#stop();
    this.#sight.disconnect();
    clearInterval(this.#ticks);
  }

  draw() {
    for (const tile of this.#tiles.values()) tile.draw(this.#context.connection.online);
  }

  /** @param {Answer} answer */
  #hear({ round, count, boards }) {
    if (round !== this.#round) {
      this.#round = round;
      this.#tiles.clear();
      this.#sight.disconnect();
      this.#grid.replaceChildren();
    }
    for (const board of boards) (this.#tiles.get(board.board) ?? this.#add(board)).update(board);
    fill(this.#note, count === 0 && tr("This round has no games."));
    this.draw();
  }

  /** @param {WallBoard} board */
  #add(board) {
    const tile = new Tile(board, this.#context);
    const later = [...this.#tiles.keys()].filter((each) => each > board.board);
    this.#grid.insertBefore(tile.element, this.#tiles.get(Math.min(...later))?.element ?? null);
    this.#tiles.set(board.board, tile);
    this.#sight.observe(tile.element);
    return tile;
  }

  /** @param {IntersectionObserverEntry[]} changes */
  #see(changes) {
    for (const { target, isIntersecting } of changes) {
      const tile = this.#tiles.get(Number(target.getAttribute("data-board")));
      if (tile) tile.isInSight = isIntersecting;
    }
    this.draw();
  }
}
