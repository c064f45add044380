/** @import { Club, Member } from "../../net/clubs.js" */
import { box, button, element, fill, labelled } from "../../ui/dom.js";
import { cardLink, localWarning } from "./card.js";
import { CARDS_A_PAGE, fetchQrCodes, printedCard, sheetsOf } from "./card_sheets.js";
import { ClubDialog } from "./club_dialog.js";
import { tr } from "../../text/translate.js";

/** Whose cards may be printed. @param {Member[]} roster @param {number[]} given */
function groupsOf(roster, given) {
  const chosen = roster.filter(({ member }) => given.includes(member));
  const unused = roster.filter(({ linked }) => !linked);
  const label = given.length === 1 ? chosen[0]?.name : tr("Just added ({})", chosen.length);
  return [
    { id: "given", members: chosen, label },
    { id: "all", members: roster, label: tr("Everyone ({})", roster.length) },
    { id: "unused", members: unused, label: tr("Card not used yet ({})", unused.length) },
  ].filter(({ members }) => members.length > 0);
}

/** @param {HTMLElement[]} cards None gives printing back to the page. */
function setPrinted(cards) {
  document.querySelector(".club-sheets")?.remove();
  document.documentElement.classList.toggle("club-printing", cards.length > 0);
  if (cards.length > 0) document.body.append(sheetsOf(cards));
}

/** Prepares cards for the browser's Print. @param {string} code The club's. @param {number[]} given Offered first. */
export function printCards(code, given = []) {
  const dialog = new ClubDialog(code, tr("Print cards"));
  const whose = element("select");
  const whoseRow = labelled(tr("Cards for"), whose);
  const sample = box("club-sample");
  const progress = element("small", { role: "status" });
  /** By link. @type {Map<string, string[]>} */
  const qrCodes = new Map();
  /** @type {Club | undefined} */
  let club;
  /** @type {Member[] | undefined} */
  let roster;
  /** What the sheets hold, or are about to. */
  let prepared = "";

  /** @param {HTMLElement[]} cards */
  function offer(cards) {
    setPrinted(cards);
    if (cards.length > 0) fill(sample, cards[0].cloneNode(true));
    dialog.setButtons(button(tr("Print"), () => print(), "primary", cards.length > 0));
  }

  /** @param {Club} club @param {Member[]} members */
  async function prepare(club, members) {
    const links = members.map(({ card = "" }) => cardLink(club, card).href);
    const ours = JSON.stringify([club.title, links, members.map(({ name }) => name)]);
    if (ours === prepared) return;
    prepared = ours;
    offer([]);
    const isWanted = () => dialog.isOpen && prepared === ours;
    await fetchQrCodes(dialog.connection, links, qrCodes, (missing) => {
      if (isWanted())
        fill(progress, tr("Preparing {} of {}…", links.length - missing, links.length));
      return isWanted();
    });
    if (!isWanted()) return;
    offer(members.map((member, at) => printedCard(club, member, qrCodes.get(links[at]) ?? [])));
    const pages = Math.ceil(members.length / CARDS_A_PAGE);
    fill(
      progress,
      pages === 1 ? tr("One page of A4 or Letter.") : tr("{} pages of A4 or Letter.", pages),
    );
  }

  function draw() {
    if (!club || !roster) return;
    const groups = groupsOf(roster, given);
    const group = groups.find(({ id }) => id === whose.value) ?? groups[0];
    if (!group) return fill(dialog.body, element("p", {}, tr("No members yet.")));
    fill(whose, ...groups.map(({ id, label }) => element("option", { value: id }, label)));
    whose.value = group.id;
    fill(dialog.body, localWarning(club), whoseRow, sample, progress);
    void prepare(club, group.members);
  }

  whose.addEventListener("change", draw);
  dialog.follow("club", {}, (answer) => ((club = answer), draw()));
  dialog.follow("roster", {}, (answer) => ((roster = answer.members), draw()));
  dialog.onClose = () => setPrinted([]);
  return dialog;
}
