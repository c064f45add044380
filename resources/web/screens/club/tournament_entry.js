/** @import { TournamentSummary } from "../../net/clubs.js" */
/** @import { Navigation } from "../../net/protocol.js" */
import { box, button, element } from "../../ui/dom.js";
import { formats, playersText, stageText } from "../tournament/wording.js";
import { dateText, dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** @param {TournamentSummary} tournament */
export const tournamentText = (tournament) =>
  dotted(
    stageText(tournament),
    tournament.status === "over" && dateText(tournament.created),
    formats()[tournament.format]?.[0],
    playersText(tournament.players),
  );

/** @param {TournamentSummary} tournament */
export const ownPart = ({ has_board, entered, status }) =>
  has_board ? tr("Your board is ready") : entered && status !== "over" && tr("You have entered");

/** A tournament in a list. @param {TournamentSummary} tournament @param {Navigation} navigation */
export function tournamentEntry(tournament, navigation) {
  const { code, title, has_board } = tournament;
  const open = () => navigation.go(`?tournament=${code}`);
  const entry = button("", open, `player entry${has_board ? " lit" : ""}`);
  const part = ownPart(tournament);
  entry.dataset.tournament = code;
  entry.append(
    box(
      "who",
      element("b", {}, title),
      element("small", {}, tournamentText(tournament)),
      part && element("small", { class: "ours" }, part),
    ),
  );
  return entry;
}
