/** @import { Puzzle, RatedStep } from "../../net/learning.js" */
/** @import { Navigation } from "../../net/protocol.js" */
/** @import { PuzzleSource } from "./puzzle_screen.js" */
import { offersAnalysis } from "../../net/analysis_offer.js";
import { LearningConnection } from "../../net/learning_connection.js";
import { control } from "../../ui/button_row.js";
import { boardAddress, keepAddress, queryTail } from "./setup.js";
import { playerKey, preferences } from "../../storage.js";
import { dotted, rules } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** The puzzles that are due on the relay of that code. @param {string} code */
export const dueAddress = (code) => `?puzzle=due${queryTail({ relay: code[0] })}`;

/** @param {Puzzle} puzzle */
const asSeen = ({ id, ply, wrong_moves }) => ({ puzzle: id, ply, wrong_moves });

/** Where it began. @param {Puzzle} puzzle */
function firstPosition({ board, played, colour }) {
  const later = played.map(String);
  const [black, white] = [board.black, board.white].map((stones) =>
    stones.filter((stone) => !later.includes(String(stone))),
  );
  return { ...board, black, white, to_move: colour };
}

/** @param {RatedStep} step */
function summaryOf({ puzzle, rating_change: change }) {
  return dotted(
    puzzle.theme?.label,
    puzzle.difficulty?.label,
    change ? tr("Rating {}", change < 0 ? change : `+${change}`) : tr("Rating unchanged"),
  );
}

/**
 * The relay's puzzles: by rating, the day's, or those that are due.
 * @param {Map<string, string>} query @param {Navigation} navigation @returns {PuzzleSource<RatedStep>}
 */
export function ratedPuzzles(query, navigation) {
  playerKey();
  const relay = query.get("relay") ?? "";
  const connection = new LearningConnection(relay);
  const filter = { rule: preferences.puzzleRule, theme: query.get("theme") || undefined };
  let kind = query.get("puzzle");
  let mayAnalyse = false;
  const take = (/** @type {string} */ which) => connection.ask("puzzle", { ...filter, which });
  const next = () => {
    if (kind === "daily") {
      kind = "";
      keepAddress("?puzzle");
    }
    return take("next");
  };
  return {
    connection,
    async open() {
      void offersAnalysis().then((offered) => (mayAnalyse = offered ?? true));
      const step = await take(kind === "daily" ? "daily" : "resume");
      if (step.type === "refused") return step;
      // The puzzle in hand must not stand in the way of those that were asked for.
      return kind === "due" && step.due > 0 && step.source.name === "rated" ? next() : step;
    },
    move: (puzzle, [x, y]) => connection.ask("puzzle_move", { ...asSeen(puzzle), x, y }),
    hint: (puzzle, show_move) => connection.ask("puzzle_hint", { ...asSeen(puzzle), show_move }),
    giveUp: (puzzle) => connection.ask("puzzle_give_up", asSeen(puzzle)),
    describe: (step) => ({
      title: step?.source.label || tr("Puzzles"),
      details:
        step &&
        dotted(
          rules()[step.puzzle.board.rule][0],
          // Behind a proxy, the rating lives on the first relay.
          !relay && tr("Your rating: {}", step.rating),
          step.due > 0 && tr("{} due", step.due),
        ),
      summary: step && summaryOf(step),
    }),
    onward: (step, show) => [
      step &&
        mayAnalyse &&
        control("analyse", tr("Study board"), () =>
          navigation.go(boardAddress(firstPosition(step.puzzle), "analyse")),
        ),
      control(
        "next",
        tr("Next puzzle"),
        () => (relay && !step?.due ? navigation.go("?puzzle", { replace: true }) : show(next())),
        { look: "primary" },
      ),
    ],
  };
}
