/** @import { MaybeControl } from "../../ui/button_row.js" */
/** @import { Context } from "./context.js" */
import { ButtonRow } from "../../ui/button_row.js";
import { box, element, fill } from "../../ui/dom.js";
import { addPlayers } from "./add_players.js";
import { showSettings } from "./settings_dialog.js";
import { nextText } from "./wording.js";
import { tr } from "../../text/translate.js";

/** Unset unless we may start a round now. @param {Context} context @returns {MaybeControl} */
export function startControl(context) {
  const { organiser, status, unfinished, players } = context.tournament;
  const round = context.tournament.round + 1;
  return (
    organiser &&
    status !== "over" &&
    !unfinished && {
      id: `start_${round}`,
      label: tr("Start round {}", round),
      look: "primary",
      disabled: players < 2,
      press: () => void context.run("next_round", { round }),
    }
  );
}

/** An organiser's next step, and the ways to the other tools. */
export class OrganiserBar {
  #status = element("p");
  #next = new ButtonRow();
  #tools = new ButtonRow();
  element = box("stack tour-card", this.#status, this.#next.element, this.#tools.element);
  /** The latest round that had a draft. */
  #drafted = 0;
  #context;
  #showPairings;

  /** @param {Context} context @param {() => void} showPairings */
  constructor(context, showPairings) {
    this.#context = context;
    this.#showPairings = showPairings;
  }

  draw() {
    const context = this.#context;
    const { organiser, status, unfinished, players } = context.tournament;
    const start = startControl(context);
    this.element.hidden = !organiser;
    if (!organiser) return;
    this.#next.show(
      start,
      start && {
        id: "preview",
        label: tr("Preview"),
        disabled: players < 2,
        press: () => void this.#preview(),
      },
    );
    this.#tools.show(
      Boolean(unfinished) && { id: "results", label: tr("Results"), press: this.#showPairings },
      status !== "over" && {
        id: "add",
        label: tr("Add players"),
        press: () => addPlayers(context),
      },
      { id: "manage", label: tr("Manage"), press: () => showSettings(context) },
    );
  }

  drawStatus() {
    const { draft, round } = this.#context.tournament;
    if (draft) this.#drafted = round + 1;
    fill(this.#status, this.#statusText());
  }

  #statusText() {
    const { tournament, received } = this.#context;
    const { status, players, unfinished, next_round_in_ms, round, draft, automatic } = tournament;
    if (status === "over" || unfinished || next_round_in_ms !== undefined)
      return nextText(tournament, received);
    if (players < 2) return tr("A round needs at least two players.");
    if (draft)
      return automatic && round > 0 && tr("A round that you preview waits for you to start it.");
    // A late entry does this, and the organiser may not have seen it.
    if (this.#drafted > round) return tr("The preview was discarded, with any swaps.");
    return round > 0 && tr("Round {} has all its results.", round);
  }

  async #preview() {
    const context = this.#context;
    // Pairing again would undo the swaps.
    if (context.tournament.draft || (await context.run("draft_round"))) this.#showPairings();
  }
}
