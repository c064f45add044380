/** @import { State } from "../../net/protocol.js" */
/** @import { Session } from "../../net/session.js" */
/** @import { ButtonSpec } from "./button_specs.js" */
import { askFirst, button } from "../../ui/dom.js";
import { actionSpecs, answerSpecs } from "./button_specs.js";

/** @param {Session} session @param {ButtonSpec} spec */
function buttonFor(session, { label, command, enabled, primary, question }) {
  const send = () => (command.type === "pass" ? session.takeTurn(command) : session.send(command));
  const press = question ? () => askFirst(question, label, send) : send;
  const made = button(label, press, primary ? "primary" : "", enabled && session.inside);
  // So that `fill` does not keep an older button with the same label and another command.
  made.dataset.command = JSON.stringify(command);
  return made;
}

/** @param {Session} session @param {State} state */
export const answerButtons = (session, state) =>
  session.inside
    ? answerSpecs({ state, seat: session.seat }).map((spec) => buttonFor(session, spec))
    : [];

/** @param {Session} session @param {State} state */
export const actionButtons = (session, state) =>
  actionSpecs({ state, seat: session.seat }).map((spec) => buttonFor(session, spec));
