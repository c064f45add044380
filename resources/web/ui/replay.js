/** @import { State } from "../net/protocol.js" */
import { announce, box, button, element, signButton } from "./dom.js";
import { shareGame } from "./link_dialog.js";
import { moveName } from "../text/names.js";
import { tr } from "../text/translate.js";

/** @param {State} state */
function download({ game, sgf = "", room }) {
  // The first release's games have no id.
  const href = game
    ? `game/${encodeURIComponent(game)}.sgf`
    : URL.createObjectURL(new Blob([sgf], { type: "application/x-go-sgf" }));
  element("a", { href, download: `gomoku-${game || room}.sgf` }).click();
}

/** Steps through a finished game, saves it, and gives its link. */
export class Replay {
  /** @type {State | undefined} */
  #state;
  #page = "/";
  #stepsBack = 0;
  #link = button(tr("Link"), () => void shareGame(this.#state?.game ?? "", this.#page));
  #moved;

  /** @param {() => void} moved */
  constructor(moved) {
    this.#moved = moved;
    /** @param {string} sign @param {string} name @param {number} by */
    const step = (sign, name, by) => signButton(sign, name, () => this.goTo(this.shown + by));
    this.element = box(
      "row replay",
      step("«", tr("First move"), -Infinity),
      step("‹", tr("Previous move"), -1),
      step("›", tr("Next move"), 1),
      step("»", tr("Last move"), Infinity),
      this.#link,
      button(tr("Save as SGF"), () => this.#state && download(this.#state)),
    );
  }

  /** How many moves are on the board. */
  get shown() {
    return (this.#state?.moves.length ?? 0) - this.#stepsBack;
  }

  /** @param {State} state @param {string} page As the relay gave it. */
  load(state, page) {
    if (!state.result || state.game !== this.#state?.game) this.#stepsBack = 0;
    this.#state = state;
    this.#page = page;
    this.element.hidden = !state.result || state.moves.length === 0;
    this.#link.hidden = !state.game;
  }

  /** @param {number} wanted */
  goTo(wanted) {
    if (!this.#state || this.element.hidden) return;
    const { moves, settings } = this.#state;
    const shown = Math.min(Math.max(wanted, 1), moves.length);
    this.#stepsBack = moves.length - shown;
    announce(`${shown}. ${moveName(moves[shown - 1], settings.size)}`);
    this.#moved();
  }
}
