/** @import { Navigation, State } from "../net/protocol.js" */
/** @import { MaybeControl } from "../ui/button_row.js" */
import { offersAnalysis } from "../net/analysis_offer.js";
import { tr } from "../text/translate.js";

/** Unset until the relay has been asked. @type {boolean | undefined} */
let isOffered;

/**
 * For a finished game of two, once the relay is known to analyse.
 * @param {State} game @param {Navigation} navigation @param {() => void} learnt Called when that is known.
 * @param {string} seat The room whose seat is to be kept meanwhile. @returns {MaybeControl}
 */
export function reviewControl(game, navigation, learnt, seat = "") {
  if (!game.result || !game.game || game.order?.length !== 2 || game.moves.length < 2) return false;
  if (isOffered === undefined) {
    isOffered = false;
    void offersAnalysis(game.game).then((offered) => {
      isOffered = offered;
      if (offered) learnt();
    });
  }
  const address = `?game=${game.game}${seat && `&seat=${encodeURIComponent(seat)}`}`;
  return isOffered && { id: "review", label: tr("Review"), press: () => navigation.go(address) };
}
