/** @import { Session } from "../net/session.js" */
import { box, button, element } from "../ui/dom.js";
import { tokenIn } from "../storage.js";
import { tr } from "../text/translate.js";

/** What is shown until a session is in its room. @param {Session} session @param {() => void} goHome */
export function entryScreen(session, goHome) {
  const { problem, room } = session;
  const full = problem?.code === "room_full";
  const otherTabs = full && tokenIn("localStorage", room);
  const why = problem
    ? tr(problem.message)
    : session.troubled && tr("Cannot reach {}.", location.host);
  return box(
    "stack home",
    element(
      "h1",
      {},
      full ? `${tr("Room")} ${room}` : problem ? tr("Not connected") : tr("Connecting…"),
    ),
    element("p", { class: "warning", role: "alert" }, why),
    full && button(tr("Watch"), () => session.reenter({ intent: "watch", room }), "primary"),
    otherTabs &&
      button(tr("Take my seat from the other tab"), () => session.reenter(session.plan, otherTabs)),
    problem && button(tr("Try again"), () => session.reenter()),
    button(tr("Back"), goHome),
  );
}
