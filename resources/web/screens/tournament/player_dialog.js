/** @import { CrossTableCell, EntryStatus, StandingsRow } from "../../net/clubs.js" */
/** @import { Context } from "./context.js" */
import { box, button, element } from "../../ui/dom.js";
import { showCard } from "../club/card_dialog.js";
import { manageMember } from "../club/member_dialog.js";
import { CommandDialog } from "./command_dialog.js";
import { entrantName, entryText } from "./wording.js";
import { dotted, halves } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** @param {Context} context @param {CommandDialog} dialog @param {StandingsRow} row */
function organiserTools({ tournament }, dialog, { member, status }) {
  /** @param {string} label @param {EntryStatus} to */
  const set = (label, to) =>
    button(label, () => void dialog.finishWith("set_entry", { members: [member], status: to }));
  const isIn = status === "playing" || status === "bye";
  const entry = isIn
    ? [
        status === "bye" ? set(tr("Cancel the bye"), "playing") : set(tr("Bye next round"), "bye"),
        set(tr("Withdraw player"), "withdrawn"),
      ]
    : [set(tr("Bring back"), "playing")];
  return box(
    "tour-menu",
    ...(tournament.status === "over" ? [] : entry),
    dialog.wayOut(tr("Lost their phone"), () => showCard(tournament.club, member)),
    dialog.wayOut(tr("Rename, silence, remove"), () => manageMember(tournament.club, member)),
  );
}

/** A player's games, and what an organiser can do. @param {Context} context @param {StandingsRow} row @param {StandingsRow[]} rows */
export function showPlayer(context, row, rows) {
  const dialog = new CommandDialog(context);
  /** @param {CrossTableCell | null} cell @param {number} index */
  function game(cell, index) {
    if (!cell) return undefined;
    const { opponent, points, forfeit, game = "" } = cell;
    const name = rows.find(({ number }) => number === opponent)?.name ?? "";
    const line = game ? dialog.wayOut("", () => context.openGame(game)) : box("");
    line.className = "tour-game";
    line.append(
      element("small", {}, tr("Round {}", index + 1)),
      element("span", {}, opponent ? entrantName(name) : tr("Bye")),
      element("small", {}, points === null ? tr("playing") : forfeit && tr("forfeit")),
      element("b", { "data-points": String(points) }, points !== null && halves(points)),
    );
    return line;
  }
  const score =
    context.tournament.round > 0 &&
    dotted(
      `${tr("Points")} ${halves(row.points)}`,
      `${tr("Buchholz")} ${row.buchholz}`,
      `${tr("Berger")} ${row.berger}`,
    );
  dialog.open(entrantName(row.name), [
    element("small", {}, dotted(score, entryText(row.status))),
    context.tournament.organiser && row.name && organiserTools(context, dialog, row),
    box("stack tour-games", ...row.rounds.map(game)),
  ]);
}
