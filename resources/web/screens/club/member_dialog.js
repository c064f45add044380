/** @import { Club, Member } from "../../net/clubs.js" */
import { askFirst } from "../../ui/dialog.js";
import { box, button, element, fill } from "../../ui/dom.js";
import { askToReissue, showCard } from "./card_dialog.js";
import { ClubDialog } from "./club_dialog.js";
import { RenameForm } from "./rename_form.js";
import { LONGEST_NAME } from "../../limits.js";
import { tr } from "../../text/translate.js";

/** What an organiser can do about one member. @param {string} code The club's. @param {number} id */
export function manageMember(code, id, removed = () => {}) {
  const dialog = new ClubDialog(code, tr("Manage"));
  /** @type {Club | undefined} */
  let club;
  /** @type {Member | undefined} */
  let member;
  const rename = new RenameForm(tr("Name"), LONGEST_NAME, (name) =>
    dialog.command("set_member", { member: id, name }),
  );
  const silence = () =>
    void dialog.command("set_member", { member: id, silenced: !member?.silenced });
  const reissue = () => member && askToReissue(dialog, member, () => showCard(code, id));
  const remove = async () => {
    if (!(await dialog.command("remove_member", { member: id }))) return;
    dialog.close();
    removed();
  };
  const askToRemove = () =>
    askFirst(
      club?.standalone
        ? tr("Remove {} from the tournament?", member?.name ?? "")
        : tr("Remove {} from the club?", member?.name ?? ""),
      tr("Remove"),
      () => void remove(),
      tr(
        "Their card stops working, their unfinished games are forfeited, and their name and chat are erased. This cannot be undone.",
      ),
    );
  /** @param {string} meaning @param {HTMLElement} control */
  const action = (meaning, control) => box("club-action", element("small", {}, meaning), control);

  function draw() {
    if (!club || !member) return;
    dialog.retitle(member.name);
    rename.show(member.name);
    fill(
      dialog.body,
      rename.element,
      action(
        member.linked ? tr("A device is signed in with this card.") : tr("Card not used yet"),
        button(tr("Show card"), () => showCard(code, id)),
      ),
      action(tr("For a lost card or phone."), button(tr("New card"), reissue)),
      action(
        member.silenced ? tr("Cannot write in any chat.") : tr("May write while chat is on."),
        button(member.silenced ? tr("Allow chat") : tr("Silence"), silence),
      ),
      action(tr("Erases their name and chat."), button(tr("Remove"), askToRemove, "danger")),
    );
  }

  dialog.follow("club", {}, (answer) => ((club = answer), draw()));
  dialog.follow("member", { member: id }, (answer) => ((member = answer), draw()), 1);
  return dialog;
}
