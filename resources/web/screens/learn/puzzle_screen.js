/** @import { ReconnectingConnection } from "../../net/reconnecting_connection.js" */
/** @import { BoardView, Puzzle, PuzzleStep, Ruling } from "../../net/learning.js" */
/** @import { Navigation, Point } from "../../net/protocol.js" */
/** @import { MaybeControl } from "../../ui/button_row.js" */
import { aimControls } from "../../ui/aim_controls.js";
import { control } from "../../ui/button_row.js";
import { offlineNotice } from "../../ui/offline_notice.js";
import { sound } from "../../ui/sound.js";
import { leaveControl } from "../game.js";
import { Diagram, stateOf } from "./diagram.js";
import { Playback } from "./playback.js";
import { sentence, StudyLayout } from "./study_layout.js";
import { moveName } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** How long a finished refutation stays before it is taken back. */
const REFUTATION_MS = 2500;

/**
 * A step, or why there is none. After a final refusal, the source has no more to give.
 * @template {PuzzleStep} Step @typedef {Promise<Step | { message: string, isFinal?: boolean }>} Asking
 */

/**
 * Who sets the puzzles, and answers for them.
 * @template {PuzzleStep} Step
 * @typedef {object} PuzzleSource
 * @property {ReconnectingConnection} connection The screen says when it is lost, and closes it.
 * @property {() => Asking<Step>} open The puzzle in hand. Also tried again after a refusal.
 * @property {(puzzle: Puzzle, point: Point) => Asking<Step>} move
 * @property {(puzzle: Puzzle, showMove: boolean) => Asking<Step>} hint
 * @property {(puzzle: Puzzle) => Asking<Step>} [giveUp] Without it, no solution is offered.
 * @property {(step: Step, take: (asking: Asking<Step>) => void) => MaybeControl[]} [helps] In place of the usual hint and solution.
 * @property {(step?: Step) => { title: string, details?: string, summary?: string }} describe
 *   The summary is shown once the puzzle is over.
 * @property {(step: Step | undefined, take: (asking: Asking<Step>) => void) => MaybeControl[]} onward
 *   At most two ways on from a puzzle that is over, or that was refused. `take` shows another.
 */

/** One puzzle after another, on a board. @template {PuzzleStep} Step */
export class PuzzleScreen {
  /** @type {Step | undefined} */
  #step;
  /** What a line is played out on, if not the step's own board. @type {BoardView | undefined} */
  #before;
  /** @type {Point | null} */
  #sent = null;
  #isAsking = false;
  #hasEnded = false;
  #problem = "";
  #redraw = () => this.#draw();
  #playback = new Playback(this.#redraw);
  #diagram = new Diagram(15, (point) => this.#play(point), this.#redraw);
  #source;
  #navigation;
  #layout;

  /** @param {PuzzleSource<Step>} source @param {Navigation} navigation */
  constructor(source, navigation) {
    this.#source = source;
    this.#navigation = navigation;
    this.#layout = new StudyLayout(
      "puzzle",
      this.#diagram.element,
      offlineNotice(source.connection),
    );
    this.element = this.#layout.element;
    void this.#take(source.open());
  }

  close() {
    this.#playback.stop();
    this.#source.connection.close();
  }

  /** The puzzle, if it is waiting for the player. */
  get #waiting() {
    const puzzle = this.#step?.puzzle;
    return this.#isAsking || this.#before || puzzle?.over ? undefined : puzzle;
  }

  /** @param {Point} point */
  #play(point) {
    const puzzle = this.#waiting;
    this.#diagram.aim = null;
    if (!puzzle || this.#diagram.hasStone(point)) return this.#draw();
    this.#sent = point;
    void this.#take(this.#source.move(puzzle, point));
  }

  /** @param {Asking<Step>} asking */
  #take = async (asking) => {
    this.#isAsking = true;
    this.#draw();
    const answer = await asking;
    if (this.#source.connection.isClosed) return;
    this.#isAsking = false;
    this.#sent = this.#diagram.aim = null;
    this.#problem = "puzzle" in answer ? "" : answer.message;
    if ("puzzle" in answer) this.#show(answer);
    else if (answer.isFinal) [this.#hasEnded, this.#step] = [true, undefined];
    this.#draw();
  };

  /** @param {Step} step */
  #show(step) {
    const before = this.#step?.puzzle.board;
    const { puzzle, ruling, hint } = step;
    this.#step = step;
    this.#endLine();
    if (ruling && before) this.#playRuling(ruling, before, puzzle);
    else if (puzzle.over && hint?.line.length)
      this.#playback.play({ moves: hint.line, first: puzzle.colour });
  }

  /** @param {Ruling} ruling @param {BoardView} before @param {Puzzle} puzzle */
  #playRuling({ outcome, move, line, cause }, before, { colour }) {
    if (outcome === "illegal" || outcome === "unproved") return;
    if (outcome === "solved") sound("over");
    // The relay's board has the five, if that is what was played.
    if (outcome === "solved" && line.length === 0) return;
    const then = () => {
      this.#endLine();
      this.#draw();
    };
    this.#before = before;
    this.#playback.play(
      { moves: [move, ...line], first: colour, cause },
      { right: { then }, wrong: { then, holdMs: REFUTATION_MS }, solved: {} }[outcome],
    );
  }

  #endLine() {
    this.#playback.stop();
    this.#before = undefined;
  }

  #draw() {
    const step = this.#step;
    const { title, details = "", summary } = this.#source.describe(step);
    const layout = this.#layout;
    layout.setHeading(title, details, this.#navigation);
    this.element.classList.toggle("away", !step);
    if (step) {
      this.#drawBoard(step);
      this.#drawWords(step, summary);
    } else {
      layout.say(this.#isAsking ? tr("Connecting…") : "", sentence(this.#problem, "warning"));
    }
    layout.side.show(...this.#sideControls());
    layout.toolbar.show(leaveControl(this.#navigation), ...this.#controls());
  }

  /** @param {Step} step */
  #drawBoard({ puzzle, hint, ruling }) {
    const isHinted = hint && !puzzle.over;
    this.#diagram.draw(stateOf(this.#before ?? puzzle.board), {
      ours: this.#waiting || this.#sent ? puzzle.colour : undefined,
      sent: this.#sent,
      line: this.#playback.line,
      unnumbered: ruling?.outcome === "right",
      rings: isHinted ? hint.stones : [],
      hint: isHinted ? hint.line.slice(0, 1) : [],
    });
  }

  /** @param {Step} step @param {string} [summary] */
  #drawWords({ puzzle, ruling, hint }, summary) {
    const problem = sentence(this.#diagram.barrier || this.#problem, "warning");
    if (puzzle.over) {
      const status = ruling?.text ?? (hint ? tr("The solution") : tr("This puzzle is over."));
      return this.#layout.say(status, problem, sentence(summary));
    }
    const isRight = ruling?.outcome === "right";
    const reply = isRight && puzzle.board.last;
    // What was said of the last move must not be taken for the answer to this one.
    const news = sentence(
      !this.#sent && (ruling?.text ?? hint?.text),
      isRight || hint ? "ours" : "warning",
    );
    this.#layout.say(
      "",
      problem || news,
      sentence(puzzle.task, problem || news ? "advice" : "task"),
      sentence(reply && tr("The reply is {}.", moveName(reply, puzzle.board.size)), "unseen"),
    );
  }

  /** @returns {MaybeControl[]} */
  #sideControls() {
    const diagram = this.#diagram;
    const { aim } = diagram;
    if (!aim || !this.#step) return [];
    const cancel = () => {
      diagram.aim = null;
      this.#draw();
    };
    const label = tr("Play {}", moveName(aim, this.#step.puzzle.board.size));
    return aimControls(diagram.barrier ? "" : label, () => this.#play(aim), cancel);
  }

  /** @returns {MaybeControl[]} */
  #controls() {
    const source = this.#source;
    const step = this.#step;
    const onward = () =>
      source
        .onward(step, this.#take)
        .map((each) => each && { ...each, disabled: each.disabled || this.#isAsking });
    if (!step) {
      const retry = control("retry", tr("Try again"), () => this.#take(source.open()));
      return this.#isAsking || this.#hasEnded ? [] : [retry, ...onward()];
    }
    const { puzzle, hint, ruling } = step;
    if (puzzle.over) return onward();
    if (this.#before && ruling?.outcome === "wrong") {
      const takeBack = () => {
        this.#endLine();
        this.#draw();
      };
      return [control("again", tr("Try again"), takeBack, { icon: "undo" })];
    }
    const { giveUp } = source;
    const disabled = !this.#waiting;
    const own = source.helps?.(step, this.#take);
    if (own) return own.map((each) => each && { ...each, disabled: each.disabled || disabled });
    return [
      control(
        "hint",
        hint ? tr("Show the move") : tr("Hint"),
        () => this.#take(source.hint(puzzle, Boolean(hint))),
        { icon: "hint", disabled: disabled || Boolean(hint?.line.length) },
      ),
      giveUp &&
        control("solution", tr("Show the solution"), () => this.#take(giveUp(puzzle)), {
          icon: "resign",
          disabled,
        }),
    ];
  }
}
