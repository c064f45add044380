/** @import { Board } from "../../net/clubs.js" */
/** @import { Context } from "./context.js" */
import { askFirst } from "../../ui/dialog.js";
import { box, button, element } from "../../ui/dom.js";
import { CommandDialog } from "./command_dialog.js";
import { canOpen } from "./context.js";
import { entrantName } from "./wording.js";
import { dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/**
 * Enters or corrects a board's result.
 * @param {Context} context @param {number} round @param {Board} board
 * @param {() => Board | undefined} latest Its game may begin or end while the dialog is open.
 */
export function showResult(context, round, board, latest) {
  const dialog = new CommandDialog(context);
  const names = board.names.map(entrantName);
  const where = { round, board: board.board };
  const isInPlay = () => latest()?.status === "playing" && !latest()?.points;

  /** @param {string} label @param {number[]} points */
  function result(label, points, forfeit = false) {
    const fields = { ...where, points, forfeit };
    const stopGame = () => void context.run("set_result", fields);
    function press() {
      if (!isInPlay()) return void dialog.finishWith("set_result", fields);
      dialog.close();
      askFirst(tr("They are still playing. Stop the game?"), tr("Stop the game"), stopGame, label);
    }
    const isCurrent = String(points) === String(board.points) && forfeit === Boolean(board.forfeit);
    const made = button(label, press, isCurrent ? "selected" : "");
    made.setAttribute("aria-pressed", String(isCurrent));
    return made;
  }

  if (names.length === 1) {
    const scores = [
      result(tr("1 point"), [1]),
      result(tr("{} points", "½"), [0.5]),
      result(tr("{} points", 0), [0]),
    ];
    return void dialog.open(dotted(names[0], tr("Bye")), [box("row", ...scores)]);
  }
  const askToReplay = () =>
    askFirst(
      tr("Play this game again?"),
      tr("Play it again"),
      () => void context.run("set_result", { ...where, points: null }),
      tr("It starts from an empty board, and only the new result counts."),
    );
  const mayReplay = round === context.tournament.round && (board.points || isInPlay());
  dialog.open(dotted(tr("Round {}", round), tr("Board {}", board.board)), [
    box(
      "tour-menu tour-results",
      result(tr("{} won", names[0]), [1, 0]),
      result(tr("{} won", names[1]), [0, 1]),
      result(tr("Drawn"), [0.5, 0.5]),
    ),
    element("small", {}, tr("By forfeit")),
    box(
      "tour-menu tour-results",
      result(tr("{} forfeits", names[0]), [0, 1], true),
      result(tr("{} forfeits", names[1]), [1, 0], true),
      result(tr("Both forfeit"), [0, 0], true),
    ),
    box(
      "row tour-apart",
      canOpen(board) &&
        !(board.real_board && board.status === "waiting") &&
        dialog.wayOut(board.points ? tr("See the game") : tr("Watch"), () =>
          context.openBoard(board),
        ),
      mayReplay && dialog.wayOut(tr("Play it again"), askToReplay),
    ),
  ]);
}
