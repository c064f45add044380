/** @import { Navigation, Screen } from "../net/protocol.js" */
import { fetchMine } from "../net/player.js";
import { box, button, element, errorLine, fill } from "../ui/dom.js";
import { becomePlayer, existingKey } from "../storage.js";
import { tr } from "../text/translate.js";

/** If a relay cannot be asked, there may be games to lose. */
async function mayHaveGames() {
  const { answers, refusal } = await fetchMine(0);
  return refusal || answers.some(({ rooms, games }) => rooms.length + games.length > 0);
}

/**
 * Makes this browser the player whose key a link held, and then goes to the link's query.
 * @param {string} key @param {string} next @param {Navigation} navigation @returns {Screen}
 */
export function linkDevice(key, next, navigation) {
  const screen = box("stack home", element("h1", {}, tr("Connecting…")));
  let closed = false;
  const goHome = () => navigation.go("", { replace: true });
  const link = () => {
    if (key !== existingKey()) becomePlayer(key);
    navigation.go(next, { replace: true, notice: tr("This device is linked.") });
  };
  /** @param {string} title @param {string} warning @param {HTMLElement[]} buttons */
  const say = (title, warning, ...buttons) =>
    fill(screen, element("h1", {}, title), errorLine(warning), ...buttons);

  async function decide() {
    const asks = key !== existingKey() && (await mayHaveGames());
    if (closed) return;
    if (!asks) return link();
    say(
      tr("Switch to another player?"),
      tr(
        "This browser is already a player with games. Unless that player is linked on another device, they are lost for good.",
      ),
      button(tr("Switch"), link, "danger"),
      button(tr("Cancel"), () => goHome()),
    );
  }

  if (key.length >= 32 && key.length <= 128) queueMicrotask(() => void decide());
  else
    say(
      tr("Link another device"),
      tr("This link is incomplete. Copy all of it."),
      button(tr("Home"), () => goHome()),
    );
  return { element: screen, close: () => (closed = true) };
}
