/** @import { Navigation, Screen } from "../../net/protocol.js" */
import { fetchGame } from "../../net/player.js";
import { isPlayable } from "../../net/compatibility.js";
import { box, button, element, errorLine, fill } from "../../ui/dom.js";
import { ReviewScreen } from "./review_screen.js";
import { tr } from "../../text/translate.js";

const RETRY_MS = 4000;

/** Fetches the game that a link names. @param {Map<string, string>} query @param {Navigation} navigation @returns {Screen} */
export function gameByLink(query, navigation) {
  const id = query.get("game") ?? "";
  const holder = box("");
  let closed = false;
  /** @type {number | undefined} */
  let nextTry;
  /** @type {ReviewScreen | undefined} */
  let screen;
  /** @param {string} title @param {string} why @param {boolean} mayRetry */
  const say = (title, why = "", mayRetry = false) =>
    fill(
      holder,
      box(
        "stack home",
        element("h1", {}, title),
        errorLine(why),
        mayRetry && button(tr("Try again"), () => void load()),
        button(tr("Home"), () => navigation.go("")),
      ),
    );
  async function load() {
    clearTimeout(nextTry);
    say(tr("Connecting…"));
    const answer = await fetchGame(id);
    if (closed) return;
    if (answer.type === "error" && answer.code === "unreachable")
      nextTry = setTimeout(load, RETRY_MS);
    if (answer.type === "error")
      return say(tr("Finished game"), tr(answer.message), answer.code !== "no_such_game");
    if (!isPlayable(answer.state.settings))
      return say(
        tr("Finished game"),
        tr("This room needs a newer version of this page. Reload it."),
      );
    const view = { ...answer, state: { ...answer.state, game: id }, seat: answer.seat ?? null };
    screen = new ReviewScreen(view, query, navigation);
    fill(holder, screen.element);
  }
  void load();
  function close() {
    closed = true;
    clearTimeout(nextTry);
    screen?.close();
  }
  return { element: holder, close };
}
