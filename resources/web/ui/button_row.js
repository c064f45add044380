/** @import { Icon } from "./icons.js" */
import { box, element, fill } from "./dom.js";
import { icon } from "./icons.js";
import { absorbSecondTap, ignoreEarlyTaps } from "./taps.js";

/**
 * @typedef {object} Control
 * @property {string} id While this stays the same, so does the button, and any focus on it.
 * @property {string} label
 * @property {() => void} press
 * @property {string} [look] Classes. With `sign`, only the icon is shown.
 * @property {Icon} [icon]
 * @property {boolean} [disabled]
 * @property {boolean} [pressed] For a switch.
 * @property {number} [count] Of what is unread.
 * @property {boolean} [quick] It is meant to be pressed at once, or repeatedly.
 */

/** @typedef {Control | false | "" | null | undefined} MaybeControl */

/** @param {string} id @param {string} label @param {() => void} press @param {Partial<Control>} more @returns {Control} */
export const control = (id, label, press, more = {}) => ({ id, label, press, ...more });

/** Buttons that come and go as a game does, without catching a tap that was meant for another. */
export class ButtonRow {
  /** @type {Map<string, { button: HTMLElement, control: Control }>} */
  #shown = new Map();

  constructor(classes = "row") {
    this.element = box(classes);
  }

  /** @param {MaybeControl[]} wanted */
  show(...wanted) {
    const controls = wanted.flatMap((control) => control || []);
    const moves = controls.map(({ id }) => id).join() !== [...this.#shown.keys()].join();
    this.#shown = new Map(
      controls.map((control) => {
        const button = this.#shown.get(control.id)?.button ?? this.#newButton(control.id);
        drawButton(button, control);
        if (moves && !control.quick) ignoreEarlyTaps(button);
        return [control.id, { button, control }];
      }),
    );
    fill(this.element, ...[...this.#shown.values()].map(({ button }) => button));
  }

  /** @param {string} id */
  #newButton(id) {
    const button = element("button", { type: "button", "data-id": id });
    button.addEventListener("click", (tap) => {
      const control = this.#shown.get(id)?.control;
      if (!control || control.disabled) return;
      control.press();
      if (!control.quick) absorbSecondTap(tap);
    });
    return button;
  }
}

/** @param {HTMLElement} button @param {Control} control */
function drawButton(button, control) {
  const { label, look = "", disabled, pressed, count } = control;
  button.className = look;
  button.title = look.includes("sign") ? label : "";
  // Not `disabled`, which would drop the focus.
  button.setAttribute("aria-disabled", String(Boolean(disabled)));
  if (pressed !== undefined) button.setAttribute("aria-pressed", String(pressed));
  fill(
    button,
    control.icon && icon(control.icon),
    element("span", {}, label),
    count ? element("b", { class: "badge" }, String(Math.min(count, 99))) : null,
  );
}
