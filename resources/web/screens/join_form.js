/** @import { Navigation } from "../net/protocol.js" */
import { ask } from "../net/requests.js";
import { box, button, errorLine, fill, form, submitButton } from "../ui/dom.js";
import { codeField, codeProblem } from "../ui/fields.js";
import { existingKey, playerKey } from "../storage.js";
import { clubCode, linkIn, roomCode } from "../text/links.js";
import { tr } from "../text/translate.js";

// The relay makes a tournament's code, and a card, of only these characters.
const TOURNAMENT = /^[ACDEFHJKMNPRTWXY3479]{8}$/;
const CARD = /^[ACDEFHJKMNPRTWXY3479]{10}(\w{12})?$/;

/**
 * The address that a tournament's code or a card leads to. A room's code seldom looks like either,
 * so it is tried last: each miss spends one of the wrong codes that a whole class shares.
 * @param {string} typed
 */
async function addressOf(typed) {
  const code = clubCode(typed);
  if (TOURNAMENT.test(code)) {
    const answer = await ask("tournament", { tournament: code, key: existingKey() }, code[0]);
    const isUnknown = answer.type === "error" && answer.code === "no_such_tournament";
    return isUnknown && !codeProblem(typed) ? "" : `?tournament=${code}`;
  }
  if (!CARD.test(code)) return "";
  const card = await ask("use_card", { card: code, peek: true, key: playerKey() }, code[0]);
  if (card.type !== "error" || card.code !== "no_such_card") return `#card=${code}`;
  const room = await ask("watch", {}, typed);
  const isRoom = room.type !== "error" || !["no_such_room", "bad_message"].includes(room.code);
  return isRoom ? "" : `#card=${code}`;
}

/** Takes a link, or the code of a room, a tournament or a card. @param {Navigation} navigation */
export function joinForm(navigation) {
  const code = codeField(tr("Code or link"));
  code.setAttribute("aria-label", tr("Room code"));
  const problem = errorLine();
  code.addEventListener("input", () => fill(problem));
  let isAsking = false;
  /** @param {"join" | "watch"} intent */
  const enter = async (intent) => {
    const link = linkIn(code.value, location.href);
    if (link && intent === "watch" && link.searchParams.has("room")) link.search += "&watch";
    // The same code on this relay could be a stranger's room.
    if (link && link.origin !== location.origin) return location.assign(link);
    if (link) return navigation.go(link.hash || link.search);
    if (isAsking) return;
    isAsking = true;
    const room = roomCode(code.value);
    const address = await addressOf(room);
    isAsking = false;
    if (!code.isConnected) return;
    if (address) return navigation.go(address);
    const wrong = room ? codeProblem(room) : tr("Type a room's code, or paste its link.");
    fill(problem, wrong);
    if (wrong) code.focus();
    else navigation.enter({ intent, room });
  };
  const watch = button(tr("Watch"), () => enter("watch"));
  return form(
    () => enter("join"),
    box("stack", box("row", code, submitButton(tr("Join"), ""), watch), problem),
  );
}
