/** @import { View } from "../net/protocol.js" */
/** @import { Child } from "./dom.js" */
import { box, element } from "./dom.js";
import { playerName } from "../text/names.js";
import { absence, playerDetails } from "../text/wording.js";
import { tr } from "../text/translate.js";

/** @param {View} view @param {number} seat @param {Child[]} extras */
export function playerCard(view, seat, ...extras) {
  const { state } = view;
  const player = state.players[seat];
  const colour = state.colours[seat];
  const missing = player && !state.settings.days && absence(state, player, seat);
  const lit = state.turn === seat || state.result?.winner === seat;
  return box(
    `player${player ? "" : " empty"}${lit ? " lit" : ""}`,
    element(
      "span",
      { class: `chip ${colour}`, "aria-hidden": "true" },
      !colour && String(seat + 1),
    ),
    box(
      "who",
      element(player ? "b" : "small", {}, player ? playerName(state, seat) : tr("Empty seat")),
      element(
        "small",
        { class: missing ? "warning" : "" },
        player && playerDetails(view, player, seat),
      ),
    ),
    ...extras,
  );
}
