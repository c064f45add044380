/** @import { Club, Member } from "../../net/clubs.js" */
import { askFirst } from "../../ui/dialog.js";
import { box, button, element, fill } from "../../ui/dom.js";
import { qrCodeOf } from "../../ui/qr_code.js";
import { cardLink, localWarning, shortCode, typedAddress } from "./card.js";
import { ClubDialog } from "./club_dialog.js";
import { printCards } from "./print_cards.js";
import { tr } from "../../text/translate.js";

/** @param {ClubDialog} dialog @param {Member} member */
export const askToReissue = (dialog, { member, name }, done = () => {}) =>
  askFirst(
    tr("Give {} a new card?", name),
    tr("New card"),
    async () => (await dialog.command("reissue", { member })) && done(),
    tr("The old card stops working, and every device that used it is signed out. Results stay."),
  );

/** Shows a member's card to an organiser. @param {string} code The club's. @param {number} id */
export function showCard(code, id) {
  const dialog = new ClubDialog(code, tr("Card"));
  const picture = box("stack");
  /** @type {Club | undefined} */
  let club;
  /** @type {Member | undefined} */
  let member;
  let drawn = "";

  function draw() {
    if (!club || !member?.card) return;
    const link = cardLink(club, member.card).href;
    if (link !== drawn) picture.replaceChildren(qrCodeOf((drawn = link)));
    dialog.retitle(tr("Card for {}", member.name));
    fill(
      dialog.body,
      localWarning(club),
      picture,
      element("b", { class: "club-code" }, shortCode(member.card)),
      element("small", {}, tr("Scan it, or open {} and type the code.", typedAddress(club))),
      element(
        "small",
        { class: member.linked ? "ours" : "", role: "status" },
        member.linked ? tr("A device is signed in with this card.") : tr("Card not used yet"),
      ),
    );
    dialog.setButtons(
      button(tr("New card"), () => member && askToReissue(dialog, member)),
      button(tr("Print"), () => printCards(code, [id])),
    );
  }

  dialog.follow("club", {}, (answer) => ((club = answer), draw()));
  dialog.follow("member", { member: id }, (answer) => ((member = answer), draw()), 1);
  return dialog;
}
