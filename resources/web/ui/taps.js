// Keeps a tap from pressing something that its finger was not aiming for.

const DOUBLE_TAP_MS = 450;

/** A control that has just appeared takes no tap, which was meant for what was there. @param {HTMLElement} control */
export function ignoreEarlyTaps(control) {
  control.style.pointerEvents = "none";
  setTimeout(() => control.removeAttribute("style"), DOUBLE_TAP_MS);
}

/** Covers the spot of a tap, so that a second one reaches nothing. @param {MouseEvent} tap */
export function absorbSecondTap({ detail, clientX, clientY }) {
  const byKeyboard = detail === 0;
  if (byKeyboard) return;
  const cover = document.createElement("div");
  cover.className = "tap-cover";
  cover.style.left = `${clientX}px`;
  cover.style.top = `${clientY}px`;
  // Keeps the focus where it is.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  (document.querySelector("dialog[open]") ?? document.body).append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

/** For targets that are too close together for a cover. */
export class RepeatFilter {
  #last = "";
  /** @type {number | undefined} */
  #expiry;

  /** Whether this is the second tap of a double tap. @param {string} target */
  isRepeat(target) {
    if (target === this.#last) return true;
    this.#last = target;
    clearTimeout(this.#expiry);
    this.#expiry = setTimeout(() => (this.#last = ""), DOUBLE_TAP_MS);
    return false;
  }
}
