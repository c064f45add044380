// A tab may stay open while its relay is upgraded, and then hears what it does not know.

/** @import { Settings, State } from "./protocol.js" */
import { openings } from "../text/openings.js";

const RULES = ["freestyle", "standard", "renju", "caro"];
const OFFERS = ["draw", "undo", "rematch"];
const PRESENCES = ["connected", "disconnected", "overdue", "left"];

/** @param {Settings | undefined} settings */
export const isPlayable = (settings) =>
  RULES.includes(settings?.rule ?? "") && Object.keys(openings()).includes(settings?.opening ?? "");

/** Takes out the unknown values that a room can be shown without. @param {State} state */
export function dropUnknown(state) {
  for (const player of state.players) {
    if (player && !PRESENCES.includes(player.presence)) player.presence = "connected";
  }
  if (state.offer && !OFFERS.includes(state.offer.kind)) {
    delete state.offer;
    state.may = state.may?.filter((action) => action !== "accept" && action !== "decline");
  }
}
