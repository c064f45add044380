/** @import { Appraisal, Solution } from "../../net/learning.js" */
/** @import { Point } from "../../net/protocol.js" */
/** @import { Diagram } from "./diagram.js" */
/** @import { Exploration } from "./exploration.js" */
/** @import { StudyLayout } from "./study_layout.js" */
import { isTemporary } from "../../net/learning_connection.js";
import { control } from "../../ui/button_row.js";
import { sound } from "../../ui/sound.js";
import { stateOf } from "./diagram.js";
import { Playback } from "./playback.js";
import { sentence } from "./study_layout.js";
import { colourName, dotted, moveName } from "../../text/names.js";
import { tr } from "../../text/translate.js";

const LETTERS = "ABC";

/** Such as `h8 ?? Blunder`. @param {Appraisal} appraisal @param {number} size */
export const appraisalTitle = ({ move, flaw }, size) =>
  [moveName(move, size), flaw?.sign, flaw?.label].filter(Boolean).join(" ");

/** Draws an exploration on a screen's board, with its sentences and its row of actions. */
export class ExplorationView {
  #exploration;
  #diagram;
  #layout;
  #playback;

  /** @param {Exploration} exploration @param {Diagram} diagram @param {StudyLayout} layout @param {() => void} changed */
  constructor(exploration, diagram, layout, changed) {
    this.#exploration = exploration;
    this.#diagram = diagram;
    this.#layout = layout;
    this.#playback = new Playback(changed);
  }

  get moves() {
    return this.#exploration.moves;
  }

  close() {
    this.#playback.stop();
    this.#exploration.close();
  }

  /** While a line is shown, a tap only takes it away. @param {Point} point */
  play(point) {
    if (this.#playback.line) return this.#playback.dismiss();
    if (this.#exploration.isOver || this.#diagram.hasStone(point)) return;
    sound("stone");
    this.#goTo([...this.moves, point]);
  }

  takeBackControl() {
    const press = () => this.#goTo(this.moves.slice(0, -1));
    const disabled = this.moves.length === 0;
    return control("take_back", tr("Take back"), press, {
      icon: "previous",
      quick: true,
      disabled,
    });
  }

  /** @param {{ fours?: boolean, defences?: boolean }} question */
  solve(question) {
    this.#playback.stop();
    this.#exploration.solve(question, ({ line, attacker }) => {
      if (line.length > 0 && !question.defences)
        this.#playback.play({ id: "solution", moves: line, first: attacker });
    });
  }

  /** @param {string} note Comes first. */
  draw(note = "") {
    const { position, analysis, solution, isOver, isSolving, refusal } = this.#exploration;
    const { line } = this.#playback;
    const { size, to_move, winner } = position;
    const last = solution ? undefined : analysis?.last;
    this.#diagram.draw(stateOf(position), {
      ours: line || isOver ? undefined : to_move,
      oneTap: true,
      line,
      ...(line ? {} : this.#marks()),
    });
    const ending = winner ? tr("{} won", colourName(winner)) : tr("Draw: the board is full.");
    const isThinking = isSolving || !(analysis || solution || refusal || isOver);
    this.#layout.say(
      dotted(
        last?.flaw && appraisalTitle(last, size),
        isOver ? ending : tr("{} to move", colourName(to_move)),
      ),
      sentence(note, "ours"),
      sentence(this.#diagram.barrier || refusal?.message, "warning"),
      sentence(solution?.text ?? last?.flaw?.text ?? last?.outlook),
      sentence(isThinking && tr("Thinking…"), "advice"),
      sentence(!last && !solution && analysis && tr("Tap the board to try a move."), "advice"),
    );
    this.#layout.actions.show(...(solution ? this.#solutionControls(solution) : this.#lines()));
  }

  /** @param {Point[]} moves */
  #goTo(moves) {
    this.#playback.stop();
    this.#diagram.aim = null;
    this.#exploration.goTo(moves);
  }

  #marks() {
    const { analysis, solution } = this.#exploration;
    if (solution) {
      const labels = solution.undecided.map((point) => ({ point, text: "?" }));
      return { rings: solution.defences, labels };
    }
    const labels = analysis?.lines.flatMap(({ line: [point] }, at) =>
      point ? [{ point, text: LETTERS[at] }] : [],
    );
    return { labels, cause: analysis?.last?.flaw?.causes[0] };
  }

  #lines() {
    const { analysis, position, refusal } = this.#exploration;
    if (isTemporary(refusal))
      return [control("retry", tr("Try again"), () => this.#goTo(this.moves))];
    return (analysis?.lines ?? []).map(({ line, label }, at) =>
      this.#playback.control(`${LETTERS[at]}: ${moveName(line[0], position.size)} ${label}`, {
        id: `line_${at}`,
        moves: line,
        first: position.to_move,
      }),
    );
  }

  /** @param {Solution} solution */
  #solutionControls({ line, attacker }) {
    const dismiss = () => {
      this.#exploration.solution = undefined;
      this.#playback.dismiss();
    };
    return [
      line.length > 0 &&
        this.#playback.control(tr("Winning line"), {
          id: "solution",
          moves: line,
          first: attacker,
        }),
      control("lines", tr("Best moves"), dismiss),
    ];
  }
}
