/** @import { MaybeControl } from "./button_row.js" */
import { tr } from "../text/translate.js";

/**
 * For the point that a finger has aimed at.
 * @param {string} label Empty if the point is closed. @param {() => void} play @param {() => void} cancel
 * @returns {MaybeControl[]}
 */
export const aimControls = (label, play, cancel) => [
  label !== "" && { id: "play", label, look: "primary", quick: true, press: play },
  { id: "cancel", label: tr("Cancel"), icon: "close", look: "sign", quick: true, press: cancel },
];
