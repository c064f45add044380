// A game in one of the player's lists.

/** @import { GameSummary } from "../net/protocol.js" */
import { box, element, entryButton } from "./dom.js";
import { smallBoard } from "./small_board.js";
import { dotted, listedName, matchName, summary } from "../text/names.js";
import { tr } from "../text/translate.js";

/** @param {GameSummary} game @param {string} status @param {boolean} lit @param {() => void} open */
export function gameEntry(game, status, lit, open) {
  const others = game.names.flatMap((name, seat) =>
    name === null || seat === game.seat ? [] : listedName(name),
  );
  const title = others.join(" – ") || (game.club ? tr("Your board is ready") : tr("Empty seat"));
  return entryButton(
    open,
    // The waiting boards of two rounds differ only in their room.
    { lit: game.my_turn, data: { game: game.game ?? "", room: game.room } },
    smallBoard(game.board, game.settings.size),
    box(
      "who",
      element("b", {}, title),
      element("small", { class: lit ? "ours" : "" }, status),
      element("small", {}, dotted(matchName(game) || game.room, summary(game.settings))),
    ),
  );
}
