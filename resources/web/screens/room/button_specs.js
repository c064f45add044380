// Which buttons a room shows now. The relay says which of them would work.

/** @import { Command, View } from "../../net/protocol.js" */
import { optionName } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/**
 * @typedef {object} ButtonSpec
 * @property {string} label
 * @property {Command} command
 * @property {boolean} enabled
 * @property {boolean} [primary]
 * @property {string} [question] To be confirmed before the command is sent.
 */

/** @param {View} view @param {string} action */
const may = ({ state }, action) => Boolean(state.may?.includes(action));

/** For what the room is asking of us. @param {View} view @returns {ButtonSpec[]} */
export function answerSpecs(view) {
  const { state, seat } = view;
  const kind = state.offer?.kind;
  const spec = (/** @type {string} */ label, /** @type {Command} */ command, primary = false) => ({
    label,
    command,
    enabled: true,
    primary,
  });
  if (may(view, "claim")) {
    const three = state.order?.length === 3 && !state.retired;
    return [
      spec(three ? tr("Let a computer play on") : tr("Claim the game"), { type: "claim" }, true),
    ];
  }
  if (may(view, "accept")) {
    return [
      spec(tr("Accept"), { type: "accept", kind }, true),
      spec(tr("Decline"), { type: "decline", kind }),
    ];
  }
  const options = state.turn === seat && state.ask?.options;
  if (options)
    return options.map((option) => spec(optionName(option), { type: "choose", option }, true));
  return may(view, "decline") ? [spec(tr("Withdraw"), { type: "decline", kind })] : [];
}

/** @param {View} view @returns {ButtonSpec} */
function takeBack(view) {
  const players = view.state.players.filter((player) => player && player.presence !== "left");
  // A computer grants any request, and may move before the free take-back arrives.
  const againstComputers = players.filter((player) => player?.kind !== "computer").length === 1;
  const classic = players.some((player) => player?.kind === "classic");
  const free = classic || (may(view, "undo") && !againstComputers);
  return {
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
