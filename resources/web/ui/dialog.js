/** @import { Child } from "./dom.js" */
import { box, button, element, keepingFocus } from "./dom.js";
import { addOverlay } from "./overlays.js";
import { ignoreEarlyTaps } from "./taps.js";
import { tr } from "../text/translate.js";

/** A modal card, which Back, Escape and a tap outside it close. */
export class Dialog {
  /** Called once, however it is closed. */
  onClose = () => {};
  #card;
  #release = addOverlay(() => this.close());

  /** @param {string} title @param {Child[]} children */
  constructor(title, ...children) {
    const content = box("stack", element("h2", {}, title), ...children);
    const card = element("dialog", { "aria-label": title }, content);
    this.#card = card;
    card.addEventListener("close", () => this.close());
    // Selecting text, and letting go outside, also clicks the card.
    let pressedOutside = false;
    card.addEventListener("pointerdown", ({ target }) => {
      pressedOutside = target === card && !content.style.pointerEvents;
    });
    card.addEventListener("click", ({ target }) => {
      if (target === card && pressedOutside) this.close();
    });
    // A keyboard, or turning the phone, must not hide the field that is being typed in.
    const showField = () =>
      card.querySelector("input:read-write:focus")?.scrollIntoView({ block: "nearest" });
    new ResizeObserver(showField).observe(card);
    ignoreEarlyTaps(content);
    document.body.append(card);
    card.showModal();
  }

  get isOpen() {
    return this.#card.isConnected;
  }

  close() {
    if (!this.isOpen) return;
    keepingFocus(document.querySelector("main"), () => {
      this.#card.close();
      this.#card.remove();
    });
    this.#release();
    this.onClose();
  }
}

/**
 * For a step that is hard to undo.
 * @param {string} question @param {string} label @param {() => void} step
 */
export function askFirst(question, label, step, detail = "", look = "danger") {
  const confirm = () => {
    dialog.close();
    step();
  };
  const cancel = button(tr("Cancel"), () => dialog.close());
  const dialog = new Dialog(
    question,
    detail && element("p", {}, detail),
    box("row", cancel, button(label, confirm, look)),
  );
  return dialog;
}
