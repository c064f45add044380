/** @import { Commands } from "../../net/clubs.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Context } from "./context.js" */
import { Dialog } from "../../ui/dialog.js";
import { box, button, errorLine } from "../../ui/dom.js";
import { tr } from "../../text/translate.js";

/** A dialog that sends commands, and stays open to say why one was refused. */
export class CommandDialog {
  problem = errorLine();
  #context;
  /** @type {Dialog | undefined} */
  #dialog;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** @param {string} title @param {Child[]} children @param {HTMLElement[]} inFoot */
  open(title, children, ...inFoot) {
    const close = button(tr("Close"), () => this.close());
    const foot = box("stack dialog-foot", this.problem, box("row", close, ...inFoot));
    return (this.#dialog = new Dialog(title, ...children, foot));
  }

  close() {
    this.#dialog?.close();
  }

  /** Closes once it is done. @param {keyof Commands} type @param {object} fields */
  async finishWith(type, fields) {
    if (await this.#context.run(type, fields, this.problem)) this.close();
  }

  /** A button that leads elsewhere. @param {string} label @param {() => unknown} press */
  wayOut(label, press, look = "") {
    const leave = () => {
      this.close();
      press();
    };
    return button(label, leave, look);
  }
}
