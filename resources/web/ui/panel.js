/** @import { MaybeControl } from "./button_row.js" */
import { ButtonRow } from "./button_row.js";
import { element, keepingFocus } from "./dom.js";
import { addOverlay } from "./overlays.js";
import { tr } from "../text/translate.js";

/** Stands beside the board where there is space, and otherwise opens over the board alone. */
export class Panel {
  #buttons = new ButtonRow();
  /** @type {(() => void) | undefined} */
  #release;
  #changed;

  /** @param {string} name @param {string} title @param {() => void} changed @param {HTMLElement[]} content */
  constructor(name, title, changed, ...content) {
    this.#changed = changed;
    this.element = element(
      "section",
      { class: `panel ${name}`, "aria-label": title, tabindex: -1 },
      element("header", {}, element("h2", {}, title), this.#buttons.element),
      ...content,
    );
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
  }

  get isOpen() {
    return this.#release !== undefined;
  }

  get isInSight() {
    return this.element.offsetParent !== null;
  }

  open() {
    this.#release ??= addOverlay(() => this.close());
    this.element.classList.add("open");
    this.element.focus();
    this.#changed();
  }

  close() {
    if (!this.#release) return;
    this.#release();
    this.#release = undefined;
    keepingFocus(this.element.parentElement, () => this.element.classList.remove("open"));
    this.#changed();
  }

  /** @param {MaybeControl[]} controls */
  showButtons(...controls) {
    const press = () => this.close();
    this.#buttons.show(...controls, {
      id: "close",
      label: tr("Close"),
      icon: "close",
      look: "sign quiet narrow-only",
      press,
    });
  }
}
