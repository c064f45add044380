/** @import { State } from "../net/protocol.js" */
import { element, fill } from "./dom.js";
import { moveName } from "../text/names.js";
import { notesText } from "../text/opening_wording.js";
import { tr } from "../text/translate.js";

/** @type {Record<string, number | undefined>} */
const STEPS = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};

/** @param {HTMLElement} control @param {(moves: number) => void} stepBy */
export function stepWithKeys(control, stepBy) {
  control.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    stepBy(step);
  });
}

/** A game's moves, of which a tap or the arrow keys choose the one to show. */
export class MoveList {
  element = element("div", {
    class: "list moves",
    role: "listbox",
    tabindex: 0,
    "aria-label": tr("Moves"),
  });
  #shown = 0;
  #show;

  /** @param {(moves: number, tapped: boolean) => void} show */
  constructor(show) {
    this.#show = show;
    stepWithKeys(this.element, (step) => show(this.#shown + step, false));
  }

  /** @param {State} state @param {number} shown */
  draw(state, shown) {
    const list = this.element;
    list.style.setProperty("--columns", String(state.order?.length ?? 1));
    list.setAttribute("aria-activedescendant", `move-${shown}`);
    fill(
      list,
      ...state.moves.flatMap((_, ply) => this.#entry(state, ply, ply + 1 === shown)),
      state.moves.length === 0 && element("small", {}, tr("No moves yet.")),
    );
    if (shown !== this.#shown) this.scrollToShown();
    this.#shown = shown;
  }

  scrollToShown() {
    const list = this.element;
    const entry = list.querySelector("[aria-selected=true]");
    if (entry instanceof HTMLElement) list.scrollTop = entry.offsetTop - list.clientHeight / 2;
  }

  /** A move, and any note after it. @param {State} state @param {number} ply @param {boolean} current */
  #entry(state, ply, current) {
    const entry = element(
      "div",
      {
        class: `move ${state.stones?.[ply]}`,
        role: "option",
        id: `move-${ply + 1}`,
        "aria-selected": String(current),
      },
      element("small", {}, String(ply + 1)),
      element("span", { class: `chip ${state.stones?.[ply]}` }),
      moveName(state.moves[ply], state.settings.size),
    );
    entry.addEventListener("click", () => this.#show(ply + 1, true));
    const note = notesText(state, ply + 1);
    if (!note) return [entry];
    const id = `note-${ply + 1}`;
    entry.setAttribute("aria-describedby", id);
    return [entry, element("small", { class: "note", id, "aria-hidden": "true" }, note)];
  }
}
