// Cards as they are printed.

/** @import { ClubConnection } from "../../net/club_connection.js" */
/** @import { Club, Member } from "../../net/clubs.js" */
import { box, element } from "../../ui/dom.js";
import { qrCode } from "../../ui/qr_code.js";
import { shortCode, typedAddress } from "./card.js";
import { tr } from "../../text/translate.js";

/** Two across and four down fit both A4 and Letter. */
export const CARDS_A_PAGE = 8;
// 80 a second, within the 100 that a relay allows by default.
const CODES_AT_ONCE = 16;
const PAUSE_MS = 200;
const REFUSED_PAUSE_MS = 1000;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/**
 * Fetches the QR codes that `known` lacks, through refusals and lost connections, while `goOn` says so.
 * @param {ClubConnection} connection @param {string[]} links @param {Map<string, string[]>} known
 * @param {(missing: number) => boolean} goOn
 */
export async function fetchQrCodes(connection, links, known, goOn) {
  for (let wait = 0; ;) {
    const missing = links.filter((link) => !known.has(link));
    if (!goOn(missing.length) || missing.length === 0) return;
    await pause(wait);
    const batch = missing.slice(0, CODES_AT_ONCE);
    const answers = await Promise.all(batch.map((text) => connection.ask("qr_code", { text })));
    wait = PAUSE_MS;
    for (const [at, answer] of answers.entries()) {
      // The refusal may be a ping's, and each later answer would then be the card's before it.
      if (answer.type === "error") wait = REFUSED_PAUSE_MS;
      else if (wait === PAUSE_MS) known.set(batch[at], answer.rows);
    }
  }
}

/** @param {Club} club @param {Member} member @param {string[]} rows Of its QR code. */
export const printedCard = (club, { name, card = "" }, rows) =>
  box(
    "club-card",
    box("club-card-title", club.title),
    qrCode(rows),
    box(
      "club-card-words",
      box(`club-card-name${name.length > 16 ? " long" : ""}`, name),
      element("span", {}, tr("Scan, or open")),
      element("b", {}, typedAddress(club)),
      element("span", {}, tr("and type")),
      box("club-code", shortCode(card)),
    ),
    box("club-card-foot", tr("Keep this card to yourself: whoever has it can play as you.")),
  );

/** While this is in the document's body, it is all that is printed. @param {HTMLElement[]} cards */
export function sheetsOf(cards) {
  const sheets = box("club-sheets");
  for (let at = 0; at < cards.length; at += CARDS_A_PAGE)
    sheets.append(box("club-sheet", ...cards.slice(at, at + CARDS_A_PAGE)));
  return sheets;
}
