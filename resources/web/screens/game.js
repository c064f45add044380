// A finished game, apart from its room.

/** @import { Navigation, Screen, View } from "../net/protocol.js" */
/** @import { Control } from "../ui/button_row.js" */
import { fetchGame } from "../net/player.js";
import { dropUnknown, isPlayable } from "../net/tolerance.js";
import { Board } from "../ui/board.js";
import { box, button, element, fill } from "../ui/dom.js";
import { GameLayout } from "../ui/game_layout.js";
import { shareControl } from "../ui/link_dialog.js";
import { MoveList } from "../ui/move_list.js";
import { playerCard } from "../ui/player_card.js";
import { Replay } from "../ui/replay.js";
import { followMatch, ownerControl } from "./owner.js";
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
 * @param {View & { finished?: number }} view @param {Navigation} navigation
 * @param {string} note @param {Control[]} ways @returns {Screen}
 */
export function gameScreen(view, navigation, note = "", ways = []) {
  const { state, finished } = view;
  dropUnknown(state);
  // Who was connected at the end no longer matters.
  for (const player of state.players) if (player) player.presence = "connected";
  const status = statusText(view);
  const named = openingName(state) && tr("Opening: {}", openingName(state));
  const draw = () => {
    board.draw(state, replay.shown);
    moves.draw(state, replay.shown);
    fill(layout.status, replay.text || status);
    const notes = replay.isLatest ? "" : notesText(state, replay.shown);
    fill(layout.message, element("p", {}, notes || note || named));
    // Notes need the whole row.
    layout.messageButtons.show(
      ...(notes ? [] : [...ways, shareControl({ ...state, finished }, state.page ?? "/")]),
    );
    layout.toolbar.show(
      leaveControl(navigation, Boolean(note)),
      ...STEPS.map((step) => replay.step(step)),
    );
  };
  const board = new Board(state.settings.size, () => {}, draw);
  const replay = new Replay(state, draw);
  const moves = new MoveList((shown) => replay.goTo(shown));
  const layout = new GameLayout(board.element, {
    panels: [box("panel moves-panel", moves.element)],
  });
  layout.element.classList.add("finished");
  const details = dotted(summary(state.settings), finished ? dateText(finished) : "");
  fill(
    layout.header,
    box("who", element("h1", {}, tr("Finished game")), element("small", {}, details)),
  );
  fill(layout.players, ...state.players.map((player, seat) => player && playerCard(view, seat)));
  draw();
  document.title = `${status} – ${tr("Gomoku")}`;
  return { element: layout.element };
}

/** @param {string} id @param {Navigation} navigation @returns {Screen} */
export function gameById(id, navigation) {
  const holder = box("");
  let closed = false;
  /** @type {ReturnType<typeof followMatch> | undefined} */
  let match;
  /** @param {string} title @param {string} why @param {boolean} mayRetry */
  const say = (title, why = "", mayRetry = false) =>
    fill(
      holder,
      box(
        "stack home",
        element("h1", {}, title),
        element("p", { class: "warning", role: "alert" }, why),
        mayRetry && button(tr("Try again"), () => void load()),
        button(tr("Home"), () => navigation.go("")),
      ),
    );
  async function load() {
    say(tr("Connecting…"));
    const answer = await fetchGame(id);
    if (closed) return;
    if (answer.type === "error")
      return say(tr("Finished game"), tr(answer.message), answer.code !== "no_such_game");
    if (!isPlayable(answer.state.settings))
      return say(
        tr("Finished game"),
        tr("This room needs a newer version of this page. Reload it."),
      );
    const view = { ...answer, state: { ...answer.state, game: id }, seat: answer.seat ?? null };
    const owner = view.state.policy ?? {};
    const ways = owner.club ? [ownerControl(owner, navigation)] : [];
    fill(holder, gameScreen(view, navigation, "", ways).element);
    // A player may be looking at a game when the next round starts.
    if (owner.tournament) match = followMatch(owner, "", navigation);
  }
  void load();
  function close() {
    closed = true;
    void match?.then((it) => it?.close());
  }
  return { element: holder, close };
}
