/** @import { Lesson, Puzzle, PuzzleStep, Refused } from "../../net/learning.js" */
/** @import { Navigation, Screen } from "../../net/protocol.js" */
/** @import { PuzzleSource } from "./puzzle_screen.js" */
import { LearningConnection } from "../../net/learning_connection.js";
import { control } from "../../ui/button_row.js";
import { box, button, element } from "../../ui/dom.js";
import { prefer, preferences } from "../../storage.js";
import { tr } from "../../text/translate.js";

/** Home then offers the same level. @param {Navigation} navigation */
function playEasiest(navigation) {
  prefer({ level: 1 });
  navigation.enter({ intent: "create", settings: { computers: 1, level: 1, opener: "creator" } });
}

/** The first lesson. The browser keeps how far it has got. @param {Navigation} navigation @returns {PuzzleSource<PuzzleStep>} */
export function lesson(navigation) {
  const connection = new LearningConnection("");
  prefer({ lessonOffered: true });
  /** @type {Lesson["steps"]} */
  let steps = [];
  let { step } = preferences.lesson;

  /** @template {PuzzleStep | Refused} Answer @param {Answer} answer */
  function kept(answer) {
    if (!("puzzle" in answer)) return answer;
    const { over, played } = answer.puzzle;
    prefer({ lesson: over ? { step: (step + 1) % steps.length, played: [] } : { step, played } });
    return answer;
  }
  /** @param {number} wanted */
  async function begin(wanted) {
    step = wanted < steps.length ? wanted : 0;
    return kept({ puzzle: steps[step].puzzle });
  }
  /** @param {Pick<Puzzle, "played">} puzzle @param {boolean} show_move */
  const hint = ({ played }, show_move) =>
    connection.ask("lesson_hint", { step, played, show_move });

  return {
    connection,
    async open() {
      const answer = await connection.ask("lesson", {});
      if (answer.type === "refused") return answer;
      ({ steps } = answer);
      // A hint's answer is the one that has a step's board after some moves.
      const resumed =
        preferences.lesson.played.length > 0 && (await hint(preferences.lesson, false));
      return resumed && resumed.type !== "refused" ? { puzzle: resumed.puzzle } : begin(step);
    },
    move: ({ played }, [x, y]) => connection.ask("lesson_move", { step, played, x, y }).then(kept),
    hint,
    describe: (shown) =>
      shown
        ? {
            title: steps[step].title,
            details: tr("Step {} of {}", step + 1, steps.length),
            summary: steps[step].moral,
          }
        : { title: tr("First lesson") },
    onward(shown, show) {
      const press = () =>
        step + 1 < steps.length
          ? show(begin(step + 1))
          : navigation.go("?lesson=done", { replace: true });
      // The steps about renju are not needed for a first game.
      const [rule, nextRule] = steps.slice(step).map(({ puzzle }) => puzzle.board.rule);
      return [
        shown &&
          nextRule &&
          nextRule !== rule &&
          control("computer", tr("Play the computer"), () => playEasiest(navigation)),
        shown && control("next", tr("Next step"), press, { look: "primary" }),
      ];
    },
  };
}

/** @param {Navigation} navigation @returns {Screen} */
export function lessonEnding(navigation) {
  return {
    element: box(
      "stack home",
      element("h1", {}, tr("You are ready to play")),
      element(
        "p",
        {},
        tr(
          "Before each move, look for fours and open threes: first your own, and then your opponent's.",
        ),
      ),
      button(tr("Play the easiest computer"), () => playEasiest(navigation), "primary"),
      button(tr("Solve puzzles"), () => navigation.go("?puzzle")),
      button(tr("Home"), () => navigation.go(""), "quiet"),
    ),
  };
}
