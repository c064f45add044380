/** @import { Navigation } from "../net/protocol.js" */
import { Session } from "../net/session.js";
import { Dialog } from "../ui/dialog.js";
import { box, button, errorLine, fill, form, submitButton } from "../ui/dom.js";
import { codeProblem } from "../ui/fields.js";
import { settingsForm } from "./settings_form.js";
import { roomCode } from "../text/links.js";
import { prefer } from "../storage.js";
import { tr } from "../text/translate.js";

/** The form stays, with what was typed, until the relay has opened the room. @param {Navigation} navigation */
export function askForNewRoom(navigation) {
  const { fields, code, read } = settingsForm();
  const problem = errorLine();
  /** @type {Session | undefined} */
  let attempt;
  const report = (text = "", aboutCode = false) => {
    fill(problem, text);
    code.setAttribute("aria-invalid", String(aboutCode));
    if (aboutCode) code.scrollIntoView({ block: "center" });
  };
  const abandon = () => {
    attempt?.end();
    attempt = undefined;
  };
  /** @param {Session} session */
  const hear = (session) => {
    if (session.inside) {
      session.listener = () => {};
      attempt = undefined;
      return navigation.enter(session);
    }
    if (!session.problem) return report(tr("Cannot reach {}.", location.host));
    report(tr(session.problem.message), session.problem.code === "room_exists");
    abandon();
  };
  const open = () => {
    const room = roomCode(code.value);
    const wrong = room && codeProblem(room);
    report(wrong, wrong !== "");
    if (wrong || attempt) return;
    prefer({ settings: read() });
    const session = new Session({ intent: "create", room, settings: read() });
    session.listener = () => hear(session);
    attempt = session;
  };
  fields.addEventListener("input", () => {
    abandon();
    report();
  });
  const back = button(tr("Back"), () => dialog.close());
  const foot = box(
    "stack dialog-foot",
    problem,
    box("row", back, submitButton(tr("Open the room"))),
  );
  const dialog = new Dialog(tr("New room"), form(open, fields, foot));
  dialog.onClose = abandon;
}
