// What a member's card says.

import { element } from "../../ui/dom.js";
import { isLocal, linkTo } from "../../ui/link_dialog.js";
import { tr } from "../../text/translate.js";

export const SHORT_CODE_LENGTH = 10;
export const CARD_LENGTH = 22;

/** @param {{ page_url?: string }} club @param {string} card */
export const cardLink = (club, card) => linkTo(`#card=${card}`, club.page_url || "/");

/** @param {string} card */
export const shortCode = (card) => `${card.slice(0, 5)}-${card.slice(5, SHORT_CODE_LENGTH)}`;

/** As short as a browser takes it. @param {{ page_url?: string }} club */
export function typedAddress(club) {
  const { host, pathname } = cardLink(club, "");
  return host + pathname.replace(/^\/$/, "");
}

/** @param {{ page_url?: string }} club */
export const localWarning = (club) =>
  isLocal(cardLink(club, "")) &&
  element(
    "p",
    { class: "warning" },
    tr(
      "Phones cannot reach {}, which means this computer. Open this page by its network address, or ask the host to set --public-url.",
      typedAddress(club),
    ),
  );
