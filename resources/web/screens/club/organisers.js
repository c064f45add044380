/** @import { Club, Organiser } from "../../net/clubs.js" */
import { askFirst } from "../../ui/dialog.js";
import { box, button, element, fill } from "../../ui/dom.js";
import { linkDialog } from "../../ui/link_dialog.js";
import { qrCodeOf } from "../../ui/qr_code.js";
import { cardLink } from "./card.js";
import { ClubDialog } from "./club_dialog.js";
import { tr } from "../../text/translate.js";

/** Gives what closes it. @param {Club} club */
function showInvitation(club) {
  const link = cardLink(club, club.invitation ?? "");
  const warning = tr(
    "Whoever opens this becomes an organiser, with all your powers. It works once.",
  );
  const above = [element("p", { class: "warning" }, warning), qrCodeOf(link.href)];
  const field = linkDialog(tr("Invite an organiser"), link, ...above);
  return () => field.closest("dialog")?.close();
}

/** Lists, invites and removes organisers. @param {string} code The club's. */
export function showOrganisers(code) {
  const dialog = new ClubDialog(code, tr("Organisers"));
  /** @type {Club | undefined} */
  let club;
  let closeInvitation = () => {};

  /** @param {Organiser} organiser @param {boolean} isLast */
  function entry({ organiser, name, you }, isLast) {
    const shown = name || tr("Organiser");
    const remove = async () =>
      (await dialog.command("remove_organiser", { organiser })) && you && dialog.close();
    const ask = () =>
      askFirst(
        you ? tr("Stop being an organiser?") : tr("Remove {} as an organiser?", shown),
        tr("Remove"),
        () => void remove(),
        tr("Only a new invitation can undo this."),
      );
    return element(
      "div",
      { class: "club-action", "data-organiser": organiser },
      element("b", {}, you ? tr("{} (you)", shown) : shown),
      !isLast && button(tr("Remove"), ask),
    );
  }

  const invite = () => void (club && (closeInvitation = showInvitation(club)));
  dialog.follow("club", {}, (answer) => {
    // It has been used, and the list now shows by whom.
    if (answer.invitation !== club?.invitation) closeInvitation();
    club = answer;
    if (!answer.organiser) return dialog.close();
    const all = answer.organisers ?? [];
    const advice = tr(
      "Your rights are kept in this browser alone. Invite a colleague, or another device of yours, in case it is lost.",
    );
    fill(
      dialog.body,
      box("stack", ...all.map((each) => entry(each, all.length === 1))),
      all.length === 1 && element("small", {}, advice),
    );
    dialog.setButtons(button(tr("Invite an organiser"), invite, "primary"));
  });
  return dialog;
}
