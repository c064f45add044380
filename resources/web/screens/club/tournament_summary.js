// A tournament in a few words, for a club's lists and for its own screens.

/** @import { Format, TournamentSummary } from "../../net/clubs.js" */
import { dateText, dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** @returns {Record<Format, [name: string, meaning: string]>} */
export const formats = () => ({
  swiss: [tr("Swiss"), tr("Each round pairs players with like scores. Nobody is knocked out.")],
  round_robin: [tr("Round robin"), tr("Everyone plays everyone else. For up to 32 players.")],
});

/** @param {number} count */
export const playersText = (count) => (count === 1 ? tr("1 player") : tr("{} players", count));

/** @param {TournamentSummary} tournament */
export function stageText({ status, round, rounds }) {
  if (status === "over") return tr("Finished");
  return round ? tr("Round {} of {}", round, rounds) : tr("Not started");
}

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
