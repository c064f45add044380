/** @import { Navigation, Screen } from "../../net/protocol.js" */
import { newTournament } from "./new_tournament.js";
import { Projector } from "./projector.js";
import { TournamentScreen } from "./screen.js";
import { TournamentPage } from "./page.js";
import { clubCode } from "../../text/links.js";

/** @param {Map<string, string>} query @param {Navigation} navigation @returns {Screen} */
export function tournamentScreen(query, navigation) {
  const code = clubCode(query.get("tournament") ?? "");
  if (!code) return newTournament(clubCode(query.get("club") ?? ""), navigation);
  return new TournamentScreen(code, navigation, (context) =>
    query.has("projector") ? new Projector(context) : new TournamentPage(context, query),
  );
}
