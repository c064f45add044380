/** @import { Navigation, Screen } from "../../net/protocol.js" */
import { boardScreen } from "./analysis_board.js";
import { gameByLink } from "./game_link.js";
import { learn } from "./learn.js";
import { lesson, lessonEnding } from "./lesson.js";
import { PuzzleScreen } from "./puzzle_screen.js";
import { ratedPuzzles } from "./rated_puzzles.js";

/** @param {Map<string, string>} query @param {Navigation} navigation @returns {Screen} */
export function learningScreen(query, navigation) {
  if (query.get("game")) return gameByLink(query, navigation);
  if (query.has("board")) return boardScreen(query, navigation);
  if (query.has("puzzle")) return new PuzzleScreen(ratedPuzzles(query, navigation), navigation);
  if (query.get("lesson") === "done") return lessonEnding(navigation);
  if (query.has("lesson")) return new PuzzleScreen(lesson(navigation), navigation);
  return learn(query, navigation);
}
