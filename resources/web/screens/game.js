// A finished game, apart from its room.

/** @import { Navigation, Screen, View } from "../net/protocol.js" */
import { fetchGame } from "../net/player.js";
import { dropUnknown, isPlayable } from "../net/tolerance.js";
import { Board } from "../ui/board.js";
import { box, button, element, fill } from "../ui/dom.js";
import { moveEntries } from "../ui/move_list.js";
import { playerCard } from "../ui/player_card.js";
import { Replay } from "../ui/replay.js";
import { dateText, dotted, summary } from "../text/names.js";
import { tr } from "../text/translate.js";
import { statusText } from "../text/wording.js";

/**
 * @param {View & { finished?: number }} view @param {Navigation} navigation
 * @param {string} note @param {HTMLElement[]} buttons @returns {Screen}
 */
export function gameScreen(view, navigation, note = "", buttons = []) {
  const { state, finished } = view;
  dropUnknown(state);
  // Who was connected at the end no longer matters.
  for (const player of state.players) if (player) player.presence = "connected";
  const draw = () => {
    board.draw(state, replay.shown, undefined, null);
    fill(moves, ...moveEntries(state, replay.shown, (shown) => replay.goTo(shown)));
  };
  const board = new Board(state.settings.size, () => {}, draw);
  const replay = new Replay(draw);
  const moves = element("div", { class: "list moves", tabindex: 0 });
  moves.style.setProperty("--columns", String(state.order?.length ?? 1));
  replay.load(state, state.page ?? "/");
  draw();
  const status = statusText(view);
  document.title = `${status} – ${tr("Gomoku")}`;
  const words = box("words", element("h2", { id: "status" }, status), element("p", {}, note));
  const details = dotted(summary(state.settings), finished ? dateText(finished) : "");
  return {
    element: box(
      "room finished",
      element(
        "header",
        {},
        box("who", element("h1", {}, tr("Finished game")), element("small", {}, details)),
        history.state?.hasPrevious && !note
          ? button(tr("Back"), navigation.back, "quiet")
          : button(tr("Home"), () => navigation.go(""), "quiet"),
      ),
      box("players", ...state.players.map((player, seat) => player && playerCard(view, seat))),
      board.element,
      box("prompt", words, box("row", ...buttons)),
      box("log", moves),
      replay.element,
    ),
  };
}

/** @param {string} id @param {Navigation} navigation @returns {Screen} */
export function gameById(id, navigation) {
  const holder = box("");
  let closed = false;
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
    fill(holder, gameScreen(view, navigation).element);
  }
  void load();
  return { element: holder, close: () => (closed = true) };
}
