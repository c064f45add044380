/** @import { Point, State, View } from "../../net/protocol.js" */
import { indexOfPoint, ownStep } from "../../turn.js";
import { noteVisit, visitTo } from "../../storage.js";
import { moveName } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** The fifth moves that we have marked and not yet sent. The tab keeps them through a reload. */
export class ProposalDraft {
  /** @type {Point[]} */
  points = [];
  /** Why the last point was not marked. */
  problem = "";
  /** That point and its twin, if that was why. @type {Point[]} */
  clash = [];
  /** Set while proposals are wanted of us. @type {State | undefined} */
  #state;
  #position = "";

  get isOpen() {
    return this.#state !== undefined;
  }

  get wanted() {
    return this.#state?.ask?.opening?.count ?? 0;
  }

  get isComplete() {
    return this.points.length === this.wanted;
  }

  /** @param {View} view */
  follow(view) {
    const { state } = view;
    this.#state = ownStep(view) === "proposals" ? state : undefined;
    const position = this.isOpen ? JSON.stringify([state.game, state.moves]) : "";
    if (position === this.#position) return;
    this.#position = position;
    const { marks } = visitTo("sessionStorage", state.room);
    this.points = marks?.position === position ? marks.points : [];
    this.#refuse("");
  }

  /** Marks a point, or takes its mark off. @param {Point} point */
  toggle(point) {
    const state = this.#state;
    if (!state) return;
    this.#refuse("");
    const stones = state.moves.filter((move) => move !== null);
    if (indexOfPoint(stones, point) >= 0) return;
    const marked = indexOfPoint(this.points, point);
    if (marked >= 0) this.points.splice(marked, 1);
    else this.#mark(state, point);
    const marks = { position: this.#position, points: this.points };
    noteVisit("sessionStorage", state.room, { marks });
  }

  /** @param {State} state @param {Point} point */
  #mark({ ask, settings }, point) {
    if (this.wanted === 1) this.points = [];
    const alike = ask?.twins?.find((group) => indexOfPoint(group, point) >= 0);
    const index = this.points.findIndex((each) => indexOfPoint(alike, each) >= 0);
    if (index >= 0) {
      const twin = this.points[index];
      const problem = tr(
        "{} is symmetric to proposal {} ({}), so they count as the same move.",
        moveName(point, settings.size),
        index + 1,
        moveName(twin, settings.size),
      );
      this.#refuse(problem, [point, twin]);
    } else if (this.isComplete) {
      this.#refuse(tr("All {} are marked. Take one off first, or send them.", this.wanted));
    } else {
      this.points.push(point);
    }
  }

  /** @param {string} problem @param {Point[]} clash */
  #refuse(problem, clash = []) {
    this.problem = problem;
    this.clash = clash;
  }
}
