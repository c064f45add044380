// A finished game, apart from its room.

/** @import { Navigation, Screen, View } from "../net/protocol.js" */
/** @import { Control } from "../ui/button_row.js" */
import { dropUnknown } from "../net/compatibility.js";
import { Board } from "../ui/board.js";
import { box, element, fill, setTitle } from "../ui/dom.js";
import { GameLayout } from "../ui/game_layout.js";
import { MoveList } from "../ui/move_list.js";
import { playerCard } from "../ui/player_card.js";
import { Replay } from "../ui/replay.js";
import { shareControl } from "../ui/share_game.js";
import { reviewControl } from "./review_control.js";
import { dateText, dotted, summary } from "../text/names.js";
import { notesText } from "../text/opening_wording.js";
import { openingName } from "../text/openings.js";
import { tr } from "../text/translate.js";
import { statusText } from "../text/wording.js";

const STEPS = /** @type {const} */ (["first", "previous", "next", "last"]);

/** Back, or home if there is no screen before. @param {Navigation} navigation @returns {Control} */
export function leaveControl(navigation, toHome = false) {
  const back = history.state?.hasPrevious && !toHome;
  return {
    id: "home",
    label: back ? tr("Back") : tr("Home"),
    icon: back ? "undo" : "home",
    look: "end",
    press: back ? navigation.back : () => navigation.go(""),
  };
}

/**
 * Draws what no step changes, and gives the result in words.
 * @param {View & { finished?: number }} view @param {Pick<GameLayout, "element" | "header" | "players">} layout
 */
export function drawFinished(view, layout) {
  const { state, finished } = view;
  dropUnknown(state);
  // Who was connected at the end no longer matters.
  for (const player of state.players) if (player) player.presence = "connected";
  layout.element.classList.add("finished");
  const details = dotted(summary(state.settings), finished ? dateText(finished) : "");
  fill(
    layout.header,
    box("who", element("h1", {}, tr("Finished game")), element("small", {}, details)),
  );
  fill(layout.players, ...state.players.map((player, seat) => player && playerCard(view, seat)));
  const status = statusText(view);
  setTitle(status);
  return status;
}

/** What was decided with that move, or at the end the opening's name. @param {Replay} replay */
export const replayNote = ({ game, shown, isLatest }) =>
  isLatest ? openingName(game) && tr("Opening: {}", openingName(game)) : notesText(game, shown);

/**
 * In place of a room that has gone. A game's link has the review screen instead.
 * @param {View & { finished?: number }} view @param {Navigation} navigation
 * @param {string} note @param {Control[]} ways @returns {Screen}
 */
export function gameScreen(view, navigation, note, ways) {
  const { state, finished } = view;
  const draw = () => {
    board.draw(state, replay.shown);
    moves.draw(state, replay.shown);
    fill(layout.status, replay.text || status);
    const notes = replay.isLatest ? "" : replayNote(replay);
    fill(layout.message, element("p", {}, notes || note));
    layout.statusButtons.show(reviewControl(state, navigation, draw));
    // Notes need the whole row.
    layout.messageButtons.show(
      ...(notes ? [] : [...ways, shareControl({ ...state, finished }, state.page ?? "/")]),
    );
    layout.toolbar.show(leaveControl(navigation, true), ...STEPS.map((step) => replay.step(step)));
  };
  const board = new Board(state.settings.size, () => {}, draw);
  const replay = new Replay(state, draw);
  const moves = new MoveList((shown) => replay.goTo(shown));
  const layout = new GameLayout(board.element, {
    panels: [box("panel moves-panel", moves.element)],
  });
  const status = drawFinished(view, layout);
  draw();
  return { element: layout.element };
}
