/** @import { Player, View } from "../net/protocol.js" */
import { box, element } from "./dom.js";
import { clockText, dotted, playerName } from "../text/names.js";
import { heldColour } from "../text/opening_wording.js";
import { absence, hasScore, playerDetails, scoreText } from "../text/wording.js";
import { tr } from "../text/translate.js";

const TIME_TROUBLE_MS = 10_000;

/** The one thing about a player that there is always space for. @param {View} view @param {Player} player @param {number} seat */
function tagOf(view, player, seat) {
  if (player.level) return tr("Level {}", player.level);
  if (view.state.result?.winner === seat) return tr("Winner");
  return dotted(seat === view.seat && tr("you"), player.kind === "bot" && tr("bot"));
}

/**
 * @param {View} view @param {number} seat
 * @param {{ clock?: number, grace?: number }} times In milliseconds.
 */
export function playerCard(view, seat, { clock, grace } = {}) {
  const { state } = view;
  const player = state.players[seat];
  const colour = heldColour(state, seat);
  const chip = element("span", { class: `chip ${colour}`, "aria-hidden": "true" });
  if (!player) return box("player empty", chip, element("b", {}, tr("Empty seat")));

  const away = grace === undefined ? tr("away") : tr("away {}", clockText(grace));
  const isAway = player.presence === "disconnected" || player.presence === "overdue";
  const missing = isAway ? away : absence(state, player, seat);
  const won = state.result?.winner === seat;
  return box(
    `player${state.turn === seat ? " lit" : ""}${won ? " won" : ""}`,
    chip,
    element("b", {}, player.level ? tr("Computer") : playerName(state, seat)),
    element("span", { class: "unseen" }, playerDetails(view, player, seat)),
    hasScore(state) &&
      element("span", { class: "score", "aria-hidden": "true" }, scoreText(player)),
    element(
      "small",
      { class: missing && !state.settings.days ? "warning" : "", "aria-hidden": "true" },
      missing || tagOf(view, player, seat),
    ),
    clock !== undefined &&
      element(
        "time",
        {
          class: state.settings.days ? "days" : clock <= TIME_TROUBLE_MS ? "warning" : "",
          role: "timer",
        },
        clockText(clock),
      ),
  );
}
