/** @import { Navigation, Screen } from "../../net/protocol.js" */
import { PuzzleScreen } from "../learn/puzzle_screen.js";
import { assignedPuzzles } from "./assigned_puzzles.js";
import { assignmentList } from "./assignment_list.js";
import { draftEditor } from "./draft_editor.js";
import { DraftScreen } from "./draft_screen.js";
import { resultsScreen } from "./results_screen.js";
import { clubCode } from "../../text/links.js";

/** @param {Map<string, string>} query @param {Navigation} navigation @returns {Screen} */
export function homeworkScreen(query, navigation) {
  const club = clubCode(query.get("club") ?? "");
  const wanted = query.get("homework");
  if (wanted === "new") return new DraftScreen(club, navigation);
  if (wanted === "editor") return draftEditor(club, query, navigation);
  const assignment = Math.trunc(Number(wanted));
  if (!(assignment > 0)) return assignmentList(club, navigation);
  if (query.has("results")) return resultsScreen(club, assignment, navigation);
  const number = Math.trunc(Number(query.get("number"))) || 0;
  return new PuzzleScreen(assignedPuzzles(club, assignment, number, navigation), navigation);
}
