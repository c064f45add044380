/** @import { Navigation, Screen } from "../../net/protocol.js" */
import { ClubScreen } from "./club_screen.js";
import { myClubs } from "./my_clubs.js";
import { clubCode } from "../../text/links.js";

export { cardScreen } from "./use_card.js";

/** @param {Map<string, string>} query @param {Navigation} navigation @returns {Screen} */
export function clubScreen(query, navigation) {
  const code = clubCode(query.get("club") ?? "");
  if (!code) return myClubs(navigation);
  return new ClubScreen(code, Number(query.get("member")) || 0, navigation);
}
