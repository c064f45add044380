/** @import { Session } from "../../net/session.js" */
import { rename } from "../../net/player.js";
import { Dialog } from "../../ui/dialog.js";
import { box, button, form, submitButton } from "../../ui/dom.js";
import { nameField } from "../../ui/fields.js";
import { tr } from "../../text/translate.js";

/** @param {Session} session */
export const isNameless = ({ seat, named, state }) =>
  seat === null ? !named : state?.players[seat]?.name === "";

/** Without a key, a seat's name cannot be changed once it is given. @param {Session} session */
export const mayRename = (session) =>
  session.seat === null || isNameless(session) || session.state?.players[session.seat]?.has_key;

/** @param {Session} session @param {string} name */
async function giveName(session, name) {
  const { seat, entrance, state } = session;
  entrance.secondName = name;
  const renaming = entrance.second ? undefined : rename(name);
  // Without a key, a name can be given only on entering.
  if (seat === null || !state?.players[seat]?.has_key) return session.reconnect();
  const refusal = await renaming;
  if (refusal) session.listener([refusal]);
}

/** @param {Session} session */
export function askForName(session) {
  const field = nameField(tr("Guest"), isNameless(session) ? "" : undefined);
  const submit = () => {
    dialog.close();
    if (field.value.trim()) void giveName(session, field.value.trim());
  };
  const cancel = button(tr("Cancel"), () => dialog.close());
  const dialog = new Dialog(
    tr("Your name"),
    form(submit, box("stack", field, box("row dialog-foot", cancel, submitButton(tr("OK"))))),
  );
}
