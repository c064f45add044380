/** @import { Navigation, Screen } from "../../net/protocol.js" */
import { box, button } from "../../ui/dom.js";
import { tr } from "../../text/translate.js";

/** @param {unknown} _address @param {Navigation} navigation @returns {Screen} */
export const tournamentScreen = (_address, navigation) => ({
  element: box("stack home", button(tr("Back"), navigation.back)),
});
