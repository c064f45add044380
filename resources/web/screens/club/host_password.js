/** @import { Refusal } from "../../net/protocol.js" */
import { element, labelled } from "../../ui/dom.js";
import { tr } from "../../text/translate.js";

/** Stays hidden unless the relay lets only its host open clubs and tournaments. */
export class HostPassword {
  #field = element("input", { type: "password", autocomplete: "current-password" });
  element = labelled(tr("Host's password"), this.#field);

  constructor() {
    this.element.hidden = true;
  }

  get value() {
    return this.#field.value;
  }

  /** Asks for the password if it was wanted. Gives what to say of the refusal. @param {Refusal} refusal */
  hear({ code, message }) {
    if (code !== "password_needed") return tr(message);
    this.element.hidden = false;
    this.#field.focus();
    this.#field.select();
    return this.value ? tr("That is not the host's password.") : tr(message);
  }
}
