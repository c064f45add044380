/** @import { Tournament } from "../../net/clubs.js" */
import { box, element } from "../../ui/dom.js";
import { linkDialog, linkTo } from "../../ui/link_dialog.js";
import { qrCodeOf } from "../../ui/qr_code.js";
import { localWarning, typedAddress } from "../club/card.js";
import { tr } from "../../text/translate.js";

/** @param {Tournament} tournament */
export const takesEntries = ({ status, closed }) => status !== "over" && !closed;

/** @param {Tournament} tournament */
const linkOf = ({ code, page_url }) => linkTo(`?tournament=${code}`, page_url);

/** In two groups, to be read out and typed. @param {Tournament} tournament */
const codeOf = ({ code }) =>
  element("b", { class: "tour-code" }, `${code.slice(0, 4)} ${code.slice(4)}`);

/** How to enter: by the QR code, or by the address and the code. @param {Tournament} tournament */
export function invitation(tournament) {
  return box(
    "tour-invitation",
    qrCodeOf(linkOf(tournament).href),
    box(
      "tour-how",
      element(
        "small",
        {},
        tournament.standalone ? tr("Scan to enter, or open") : tr("Members scan to enter, or open"),
      ),
      element("b", {}, typedAddress(tournament)),
      element("small", {}, tr("and type the code")),
      codeOf(tournament),
      localWarning(tournament),
    ),
  );
}

/** @param {Tournament} tournament */
export function showInvitation(tournament) {
  const link = linkOf(tournament);
  const isPrivate = !tournament.standalone && !tournament.published;
  linkDialog(
    tournament.title,
    link,
    qrCodeOf(link.href),
    codeOf(tournament),
    ...(isPrivate ? [element("small", {}, tr("Only the club's members can open it."))] : []),
  );
}
