/** @import { Navigation } from "../net/protocol.js" */
import { box, button, element, fill, form, submitButton } from "../ui/dom.js";
import { codeField, codeProblem } from "../ui/fields.js";
import { linkIn, roomCode } from "../text/links.js";
import { tr } from "../text/translate.js";

/** Takes a room's code, or a link. @param {Navigation} navigation */
export function joinForm(navigation) {
  const code = codeField(tr("Code or link"));
  code.setAttribute("aria-label", tr("Room code"));
  const problem = element("p", { class: "warning", role: "alert" });
  code.addEventListener("input", () => fill(problem));
  /** @param {"join" | "watch"} intent */
  const enter = (intent) => {
    const link = linkIn(code.value, location.href);
    if (link && intent === "watch" && link.searchParams.has("room")) link.search += "&watch";
    // The same code on this relay could be a stranger's room.
    if (link && link.origin !== location.origin) return location.assign(link);
    if (link) return navigation.go(link.hash || link.search);
    const room = roomCode(code.value);
    const wrong = room ? codeProblem(room) : tr("Type a room's code, or paste its link.");
    fill(problem, wrong);
    if (wrong) code.focus();
    else navigation.enter({ intent, room });
  };
  const watch = button(tr("Watch"), () => enter("watch"));
  return form(
    () => enter("join"),
    box("stack", box("row", code, submitButton(tr("Join"), ""), watch), problem),
  );
}
