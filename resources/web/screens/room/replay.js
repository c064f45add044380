/** @import { State } from "../../net/protocol.js" */
import { box, button, element, signButton } from "../../ui/dom.js";
import { tr } from "../../text/translate.js";

/** @param {State} state */
function download({ sgf = "", room }) {
  const href = URL.createObjectURL(new Blob([sgf], { type: "application/x-go-sgf" }));
  element("a", { href, download: `gomoku-${room}.sgf` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Steps through a finished game, and saves it.
 * @param {() => State} state @param {(moves: (shown: number) => number) => void} go
 */
export function replayBar(state, go) {
  const step = (/** @type {string} */ sign, /** @type {string} */ name, /** @type {number} */ by) =>
    signButton(sign, name, () => go((shown) => shown + by));
  return box(
    "row replay",
    step("«", tr("First move"), -Infinity),
    step("‹", tr("Previous move"), -1),
    step("›", tr("Next move"), 1),
    step("»", tr("Last move"), Infinity),
    button(tr("Save as SGF"), () => download(state())),
  );
}
