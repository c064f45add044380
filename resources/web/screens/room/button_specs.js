// Which buttons a room shows now. The relay says which of them would work.

/** @import { Command, View } from "../../net/protocol.js" */
import { optionName } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/**
 * @typedef {object} ButtonSpec
 * @property {string} id
 * @property {string} label
 * @property {Command} command
 * @property {boolean} enabled
 * @property {boolean} [primary]
 * @property {string} [question] To be confirmed before the command is sent.
 */

/** @param {View} view @param {string} action */
const may = ({ state }, action) => Boolean(state.may?.includes(action));

/** @param {View["state"]} state @param {number | null} seat */
export const facesComputers = ({ players }, seat) =>
  players.every((player, at) => at === seat || !player || player.kind === "computer");

/** @param {string} id @param {string} label @param {Command} command @returns {ButtonSpec} */
const answer = (id, label, command, primary = true) => ({
  id,
  label,
  command,
  enabled: true,
  primary,
});

/** @param {View} view */
export function claimSpecs(view) {
  const three = view.state.order?.length === 3 && !view.state.retired;
  const label = three ? tr("Let a computer play on") : tr("Claim the game");
  return may(view, "claim") ? [answer("claim", label, { type: "claim" })] : [];
}

/** The ids name the offer, so that a tap meant for one does not answer the next. @param {View} view */
export function offerSpecs(view) {
  const kind = view.state.offer?.kind;
  const decline = (/** @type {string} */ id, /** @type {string} */ label) =>
    answer(`${id}_${kind}`, label, { type: "decline", kind }, false);
  if (!may(view, "accept"))
    return may(view, "decline") ? [decline("withdraw", tr("Withdraw"))] : [];
  return [
    answer(`accept_${kind}`, tr("Accept"), { type: "accept", kind }),
    decline("decline", tr("Decline")),
  ];
}

/** @param {View} view */
export function choiceSpecs({ state, seat }) {
  const options = (state.turn === seat && state.ask?.options) || [];
  return options.map((option) => answer(option, optionName(option), { type: "choose", option }));
}

/** @param {View} view @returns {ButtonSpec} */
function takeBack(view) {
  const players = view.state.players.filter((player) => player && player.presence !== "left");
  // A computer grants any request, and may move before the free take-back arrives.
  const againstComputers = players.filter((player) => player?.kind !== "computer").length === 1;
  const classic = players.some((player) => player?.kind === "classic");
  const free = classic || (may(view, "undo") && !againstComputers);
  return {
    id: "undo",
    label: againstComputers
      ? tr("Take back")
      : free
        ? tr("Free take-back")
        : tr("Ask to take back"),
    command: free ? { type: "undo" } : { type: "offer", kind: "undo" },
    enabled: may(view, free ? "undo" : "offer_undo"),
  };
}

/** For what we may start. @param {View} view @returns {ButtonSpec[]} */
export function actionSpecs(view) {
  const { state, seat } = view;
  /** @param {string} label @param {string} type @param {string} [kind] */
  const spec = (label, type, kind) => ({
    id: kind ?? type,
    label,
    command: { type, kind },
    enabled: may(view, kind ? `${type}_${kind}` : type),
  });
  if (seat === null) return [];
  if (state.status === "over")
    return [{ ...spec(tr("Rematch"), "offer", "rematch"), primary: true }];
  if (state.status === "waiting") {
    const full = state.players.every(Boolean);
    if (state.creator !== seat || (!full && state.players.length === 2)) return [];
    if (full && !may(view, "start")) return [];
    const label = full ? tr("Start a new game") : tr("Start with two");
    return [{ ...spec(label, "start"), primary: true }];
  }
  const draws = state.moves.at(-1) === null;
  const pass = {
    ...spec(tr("Pass"), "pass"),
    question: draws ? tr("A second pass draws the game. Pass?") : "",
  };
  return [
    takeBack(view),
    ...(state.settings.rule === "renju" ? [pass] : []),
    spec(tr("Draw"), "offer", "draw"),
    { ...spec(tr("Resign"), "resign"), question: tr("Give this game up?") },
  ];
}
