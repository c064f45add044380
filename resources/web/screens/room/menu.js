/** @import { Control, MaybeControl } from "../../ui/button_row.js" */
import { BACKGROUNDS } from "../../ui/board.js";
import { ButtonRow } from "../../ui/button_row.js";
import { Dialog } from "../../ui/dialog.js";
import { box, button, element } from "../../ui/dom.js";
import { prefer, preferences } from "../../storage.js";
import { tr } from "../../text/translate.js";

/** All that a room offers beyond its toolbar. It stays current while it is open. */
export class Menu {
  /** @type {Dialog | undefined} */
  #dialog;
  #actions = new ButtonRow("menu");
  #settings = new ButtonRow("row settings-row");
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get isOpen() {
    return Boolean(this.#dialog?.isOpen);
  }

  /** @param {string} title @param {string} details */
  open(title, details) {
    this.#actions = new ButtonRow("menu");
    const close = button(tr("Close"), () => this.#dialog?.close());
    this.#dialog = new Dialog(
      title,
      element("small", {}, details),
      this.#actions.element,
      this.#settings.element,
      box("row dialog-foot", close),
    );
    this.#changed();
  }

  /** @param {MaybeControl[]} controls */
  draw(...controls) {
    const closing = (/** @type {Control} */ control) => ({
      ...control,
      press: () => {
        this.#dialog?.close();
        control.press();
      },
    });
    this.#actions.show(...controls.map((control) => control && closing(control)));
    this.#settings.show(
      {
        id: "background",
        label: tr("Background"),
        look: "quiet",
        quick: true,
        press: () => this.#prefer({ background: (preferences.background + 1) % BACKGROUNDS }),
      },
      this.#switch("numbers", tr("Numbers")),
      this.#switch("sound", tr("Sound")),
    );
  }

  /** @param {"numbers" | "sound"} id @param {string} label @returns {Control} */
  #switch(id, label) {
    const pressed = preferences[id];
    const press = () => this.#prefer({ [id]: !pressed });
    return { id, label, pressed, look: pressed ? "selected" : "quiet", press };
  }

  /** @param {Parameters<typeof prefer>[0]} changes */
  #prefer(changes) {
    prefer(changes);
    this.#changed();
  }
}
