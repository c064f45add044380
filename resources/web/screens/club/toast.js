import { announce, element } from "../../ui/dom.js";

const SHOWN_MS = 4000;

/** Says something briefly, over whichever screen comes next. @param {string} text */
export function toast(text) {
  const shown = element("p", { class: "club-toast", "aria-hidden": "true" }, text);
  document.querySelector(".club-toast")?.remove();
  document.body.append(shown);
  announce(text);
  setTimeout(() => shown.remove(), SHOWN_MS);
  // It may cover a game's clocks.
  addEventListener("pointerdown", () => shown.remove(), { once: true });
}
