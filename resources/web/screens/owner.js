// A room or a game that belongs to a tournament or a club.

/** @import { Navigation, Owner } from "../net/protocol.js" */
/** @import { Control } from "../ui/button_row.js" */
import { load, withClubAssets } from "../load.js";
import { tr } from "../text/translate.js";

/** The way back there. @param {Owner} owner @param {Navigation} navigation @returns {Control} */
export function ownerControl({ club, tournament }, navigation, look = "") {
  const query = tournament ? `?tournament=${tournament}` : `?club=${club}`;
  // Round after round, the history must not grow.
  const press = () =>
    history.state?.previous?.startsWith(query)
      ? navigation.back()
      : navigation.go(query, { replace: true });
  return { id: "owner", label: tournament ? tr("Tournament") : tr("Club"), look, press };
}

/** Close what it gives. @param {Owner} owner @param {string} room @param {Navigation} navigation */
export async function followMatch(owner, room, navigation) {
  const module = await load(withClubAssets(import("./tournament/match.js")));
  return module && new module.Match(owner, room, navigation);
}
