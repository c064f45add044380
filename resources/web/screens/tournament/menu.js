/** @import { Context } from "./context.js" */
import { askFirst } from "../../ui/dialog.js";
import { box, element } from "../../ui/dom.js";
import { downloadWithKey } from "../../ui/download.js";
import { CommandDialog } from "./command_dialog.js";
import { showInvitation } from "./invitation.js";
import { detailsText } from "./wording.js";
import { otherLanguage, tr } from "../../text/translate.js";

/** @param {Context} context @param {string} label @param {string} ending @param {HTMLElement} problem */
function downloadLink({ tournament }, label, ending, problem) {
  const { code, title } = tournament;
  const href = `tournament/${code}.${ending}`;
  const link = element("a", { class: "button", href, download: `${title}.${ending}` }, label);
  link.addEventListener("click", (event) => {
    event.preventDefault();
    void downloadWithKey(link, problem);
  });
  return link;
}

/** @param {Context} context */
function askToWithdraw(context) {
  const { you, round } = context.tournament;
  if (!round) return void context.run("withdraw");
  const forfeits = you?.board?.status === "waiting" && !you.board.points;
  askFirst(
    tr("Withdraw from the tournament?"),
    tr("Withdraw me"),
    () => void context.run("withdraw"),
    forfeits
      ? tr("You lose this round's game, and are not paired again until you return.")
      : tr("You keep your points, and are not paired again until you return."),
  );
}

/** What a tournament's page offers everyone, beyond what is in sight. @param {Context} context */
export function showMenu(context) {
  const { tournament, navigation } = context;
  const { code, club, standalone, you, organiser, entered, status, round } = tournament;
  const dialog = new CommandDialog(context);
  const { problem } = dialog;
  const item = dialog.wayOut.bind(dialog);
  dialog.open(tournament.title, [
    element("small", {}, detailsText(tournament)),
    box(
      "tour-menu",
      item(tr("Invite"), () => showInvitation(tournament)),
      item(tr("Projector"), () => navigation.go(`?tournament=${code}&projector`)),
      round > 0 && downloadLink(context, tr("Table as CSV"), "csv", problem),
      round > 0 && downloadLink(context, tr("Games as SGF"), "sgf", problem),
      item(otherLanguage(), navigation.switchLanguage),
      item(tr("Home"), () => navigation.go("")),
      !standalone && (you || organiser) && item(tr("Club"), () => navigation.go(`?club=${club}`)),
      entered && status !== "over" && item(tr("Withdraw me"), () => askToWithdraw(context)),
    ),
  ]);
}
