/** @import { State } from "../net/protocol.js" */
import { box, element } from "./dom.js";
import { moveName } from "../text/names.js";
import { tr } from "../text/translate.js";

/** @param {State} state @param {number} shown @param {(moves: number) => void} show */
export function moveEntries(state, shown, show) {
  if (state.moves.length === 0) return [element("small", {}, tr("No moves yet."))];
  return state.moves.map((move, ply) => {
    const entry = box(
      ply + 1 === shown ? "move current" : "move",
      element("small", {}, String(ply + 1)),
      element("span", { class: `chip ${state.stones?.[ply]}` }),
      moveName(move, state.settings.size),
    );
    entry.addEventListener("click", () => show(ply + 1));
    return entry;
  });
}
