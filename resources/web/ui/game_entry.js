// A game in one of the player's lists.

/** @import { GameSummary } from "../net/protocol.js" */
import { box, button, element } from "./dom.js";
import { svg } from "./svg.js";
import { dotted, listedName, matchName, summary } from "../text/names.js";
import { tr } from "../text/translate.js";

const STONES = { b: "#111", w: "#fff", r: "#c22c20" };

/** @param {string} board A character a point. @param {number} size */
export function smallBoard(board, size) {
  const last = size - 1;
  const lines = Array.from({ length: size }, (_, at) => `M0 ${at}H${last}M${at} 0V${last}`);
  // A line of no length, with round ends, is a stone.
  const stones = Object.entries(STONES).map(([letter, stroke]) => {
    const dots = [...board].map((each, at) =>
      each === letter ? `M${at % size} ${Math.floor(at / size)}h0` : "",
    );
    return svg("path", { d: dots.join(""), stroke, "stroke-linecap": "round" });
  });
  return svg(
    "svg",
    { class: "small-board", viewBox: `-1 -1 ${size + 1} ${size + 1}`, "aria-hidden": "true" },
    svg("path", { d: lines.join(""), stroke: "#8a6c3c", "stroke-width": 0.08 }),
    ...stones,
  );
}

/** @param {GameSummary} game @param {string} status @param {boolean} lit @param {() => void} open */
export function gameEntry(game, status, lit, open) {
  const others = game.names.flatMap((name, seat) =>
    name === null || seat === game.seat ? [] : listedName(name),
  );
  const entry = button("", open, `player entry${game.my_turn ? " lit" : ""}`);
  // The waiting boards of two rounds look the same, and `fill` must not keep the older.
  Object.assign(entry.dataset, { game: game.game ?? "", room: game.room });
  entry.append(
    smallBoard(game.board, game.settings.size),
    box(
      "who",
      element(
        "b",
        {},
        others.join(" – ") || (game.club ? tr("Your board is ready") : tr("Empty seat")),
      ),
      element("small", { class: lit ? "ours" : "" }, status),
      element("small", {}, dotted(matchName(game) || game.room, summary(game.settings))),
    ),
  );
  return entry;
}
