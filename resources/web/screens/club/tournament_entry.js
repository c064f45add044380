/** @import { TournamentSummary } from "../../net/clubs.js" */
/** @import { Navigation } from "../../net/protocol.js" */
import { box, element, entryButton } from "../../ui/dom.js";
import { ownPart, tournamentText } from "./tournament_summary.js";

/** A tournament in a list. @param {TournamentSummary} tournament @param {Navigation} navigation */
export function tournamentEntry(tournament, navigation) {
  const { code, title, has_board } = tournament;
  const open = () => navigation.go(`?tournament=${code}`);
  const part = ownPart(tournament);
  return entryButton(
    open,
    { lit: has_board, data: { tournament: code } },
    box(
      "who",
      element("b", {}, title),
      element("small", {}, tournamentText(tournament)),
      part && element("small", { class: "ours" }, part),
    ),
  );
}
