/** @import { Navigation, Plan, Screen } from "../net/protocol.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Control } from "../ui/button_row.js" */
import { box, button, element, errorLine, setTitle } from "../ui/dom.js";
import { ownerControl } from "./owner.js";
import { matchName } from "../text/names.js";
import { tr } from "../text/translate.js";

/**
 * Why we are not in the room, and the ways in that remain.
 * @param {Session} session @param {Navigation} navigation @param {(plan: Plan) => void} reenter
 * @returns {{ why: string, ways: Control[] }}
 */
export function explain(session, navigation, reenter) {
  const { problem, room, entrance, state } = session;
  if (!problem)
    return { why: session.reconnecting ? tr("Cannot reach {}.", location.host) : "", ways: [] };
  const why = tr(problem.message);
  const retry = { id: "retry", label: tr("Try again"), press: () => session.reconnect() };
  if (session.owner.club) {
    const back = ownerControl(session.owner, navigation, "primary");
    if (problem.code === "no_such_room") return { why: tr("This room has closed."), ways: [back] };
    const isFinal = ["room_closed", "removed", "not_member"].includes(problem.code);
    return { why, ways: isFinal ? [back] : [back, retry] };
  }
  /** @param {string} label @param {Plan["intent"]} intent */
  const way = (label, intent) => [
    {
      id: intent,
      label,
      look: "primary",
      press: () => reenter({ intent, room, settings: state?.settings }),
    },
  ];
  switch (problem.code) {
    case "bad_message":
    case "removed":
    case "forgotten":
      return { why, ways: [] };
    case "room_full":
    case "taken_over":
      return { why, ways: way(tr("Watch"), "watch") };
    case "bad_token":
      return { why, ways: way(tr("Ask for a new seat"), "play") };
    case "room_closed":
    case "no_such_room":
      return entrance.wasHere
        ? { why: tr("This room has closed."), ways: way(tr("Open the room anew"), "play") }
        : { why, ways: way(tr("Open the room"), "play") };
    default:
      return { why, ways: [retry] };
  }
}

/**
 * What is shown while a session is not in its room.
 * @param {Session} session @param {Navigation} navigation @param {(plan: Plan) => void} reenter
 * @returns {Screen}
 */
export function entryScreen(session, navigation, reenter) {
  const { problem, room } = session;
  const { why, ways } = explain(session, navigation, reenter);
  const name = matchName(session.owner) || (room && `${tr("Room")} ${room}`);
  const title = problem ? name || tr("Not connected") : tr("Connecting…");
  setTitle(title);
  return {
    element: box(
      "stack home",
      element("h1", {}, title),
      errorLine(why),
      ...ways.map(({ label, press, look }) => button(label, press, look)),
      button(tr("Home"), () => navigation.go("", { replace: true })),
    ),
  };
}
