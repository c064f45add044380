/** @import { HomeworkStep } from "../../net/homework.js" */
/** @import { Navigation } from "../../net/protocol.js" */
/** @import { PuzzleSource } from "../learn/puzzle_screen.js" */
import { LearningConnection } from "../../net/learning_connection.js";
import { control } from "../../ui/button_row.js";
import { keepAddress } from "../learn/setup.js";
import { homeworkAddress } from "./frame.js";
import { dotted, rules } from "../../text/names.js";
import { tr } from "../../text/translate.js";

const FINAL_REFUSALS = ["no_such_homework", "not_member"];

/** @param {HomeworkStep} step */
const leftIn = ({ marks }) => marks.filter(({ state }) => !state).length;

/** @param {HomeworkStep} step */
function summaryOf(step) {
  const solved = step.marks.filter(({ state }) => state === "solved").length;
  const left = leftIn(step);
  return dotted(
    tr("{} of {} solved", solved, step.marks.length),
    left ? tr("{} to do", left) : tr("All done"),
  );
}

/**
 * A member's homework. `number` is the puzzle to begin with, or 0 for the first that is left.
 * @param {string} club @param {number} assignment @param {number} number @param {Navigation} navigation
 * @returns {PuzzleSource<HomeworkStep>}
 */
export function assignedPuzzles(club, assignment, number, navigation) {
  const connection = new LearningConnection(club);
  /** @param {"homework_puzzle" | "homework_move" | "homework_hint" | "homework_solution"} type @param {object} fields */
  async function ask(type, fields) {
    const step = await connection.ask(type, { club, assignment, number, ...fields });
    if (step.type === "refused") return { ...step, isFinal: FINAL_REFUSALS.includes(step.code) };
    number = step.number;
    if (!connection.isClosed) keepAddress(`${homeworkAddress(club, assignment)}&number=${number}`);
    return step;
  }
  const next = () => ask("homework_puzzle", { number: 0, after: number });
  const leave = () => navigation.back(homeworkAddress(club));
  /** @param {HomeworkStep["puzzle"]} puzzle */
  const hint = ({ ply }) => ask("homework_hint", { ply });
  return {
    connection,
    open: () => ask("homework_puzzle", {}),
    move: ({ ply }, [x, y]) => ask("homework_move", { ply, x, y }),
    hint,
    helps: (step, show) => [
      control("hint", tr("Hint"), () => show(hint(step.puzzle)), {
        icon: "hint",
        disabled: Boolean(step.hint),
      }),
      step.offers_solution &&
        control(
          "solution",
          tr("Show the solution"),
          () => show(ask("homework_solution", { ply: step.puzzle.ply })),
          { icon: "resign" },
        ),
      leftIn(step) > 1 && control("skip", tr("Skip"), () => show(next()), { icon: "next" }),
    ],
    describe: (step) => ({
      title: step?.title ?? tr("Homework"),
      details:
        step &&
        dotted(
          tr("Puzzle {} of {}", step.number, step.marks.length),
          rules()[step.puzzle.board.rule][0],
        ),
      summary: step && summaryOf(step),
    }),
    onward(step, show) {
      const isDone = step && leftIn(step) === 0;
      return [
        (!isDone || step.marks.length > 1) &&
          control("next", tr("Next puzzle"), () => show(next()), { look: isDone ? "" : "primary" }),
        isDone && control("done", tr("Done"), leave, { look: "primary" }),
      ];
    },
  };
}
