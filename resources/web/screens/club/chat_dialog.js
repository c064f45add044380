/** @import { Club, ClubChat, ClubChatLine } from "../../net/clubs.js" */
import { box, button, element, fill } from "../../ui/dom.js";
import { ClubDialog } from "./club_dialog.js";
import { manageMember } from "./member_dialog.js";
import { dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** @param {string} code @param {ClubChatLine} line */
function entry(code, { at, member, name, text, names }) {
  const time = new Date(at * 1000).toLocaleString(document.documentElement.lang, {
    dateStyle: "short",
    timeStyle: "short",
  });
  const said = box(
    "who",
    element("b", {}, name || tr("Organiser")),
    element("p", {}, text),
    element("small", {}, dotted(time, names.filter(Boolean).join(" – "))),
  );
  const manage = member > 0 && button(tr("Manage"), () => manageMember(code, member), "quiet");
  return element("div", { class: "player club-said", "data-member": member }, said, manage);
}

/** The chat's switch, and all that was said, for an organiser. @param {string} code The club's. */
export function showChat(code) {
  const dialog = new ClubDialog(code, tr("Chat"));
  const log = box("stack");
  let pages = 1;

  /** @param {Club} club */
  function drawSwitch({ chat = false, no_chat }) {
    const state = chat ? tr("Chat is on in every game.") : tr("Chat is off in every game.");
    const turn = () => void dialog.command("set_club", { chat: !chat });
    fill(
      dialog.body,
      box(
        "club-action",
        element("p", {}, no_chat ? tr("This relay's host has turned chat off.") : state),
        !no_chat && button(chat ? tr("Turn chat off") : tr("Turn chat on"), turn),
      ),
      log,
    );
  }

  /** @param {ClubChat} answer */
  const drawLog = (answer) =>
    fill(
      log,
      answer.lines.length === 0 && element("small", {}, tr("What players write will show here.")),
      ...answer.lines.map((line) => entry(code, line)),
      answer.pages > pages && button(tr("Older lines"), showOlder),
    );

  function showOlder() {
    stop();
    stop = dialog.follow("club_chat", {}, drawLog, ++pages);
  }

  dialog.follow("club", {}, drawSwitch);
  let stop = dialog.follow("club_chat", {}, drawLog, pages);
  return dialog;
}
