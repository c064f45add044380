/** @import { Command, State } from "../../net/protocol.js" */
/** @import { Session } from "../../net/session.js" */
/** @import { Control } from "../../ui/button_row.js" */
import { ownStep } from "../../turn.js";
import { element, fill } from "../../ui/dom.js";
import { range } from "../../ui/fields.js";
import { ignoreEarlyTaps } from "../../ui/taps.js";
import { ProposalDraft } from "./proposal_draft.js";
import { tr } from "../../text/translate.js";

const USUAL_NUMBER = 2;

/** For the answers that are made up first and then sent: a number, and proposals. */
export class OpeningControls {
  draft = new ProposalDraft();
  number = element("select", { "aria-label": tr("Number of fifth moves"), hidden: true });
  #session;
  #changed;

  /** @param {Session} session @param {() => void} changed */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
    this.number.addEventListener("change", changed);
  }

  /**
   * Shows or hides the number's field too.
   * @param {State} state @param {boolean} inSight Whether the board shows that state.
   * @returns {Control[]}
   */
  controls(state, inSight) {
    const step = inSight && ownStep({ state, seat: this.#session.seat });
    this.#offerNumbers(step === "number" ? state.ask?.opening?.count : undefined);
    if (step === "number") {
      const count = Number(this.number.value);
      return [this.#sender(tr("Declare {}", count), { type: "declare", count }, true)];
    }
    if (step !== "proposals") return [];
    const { points, wanted, isComplete } = this.draft;
    const label = tr("Send {}/{}", points.length, wanted);
    return [this.#sender(label, { type: "propose", points }, isComplete)];
  }

  /** @param {number | undefined} most */
  #offerNumbers(most) {
    if (most && this.number.hidden) {
      fill(this.number, ...range(1, most).map((count) => element("option", {}, String(count))));
      this.number.value = String(USUAL_NUMBER);
      ignoreEarlyTaps(this.number);
    }
    this.number.hidden = !most;
  }

  /** @param {string} label @param {Command} command @param {boolean} ready @returns {Control} */
  #sender(label, command, ready) {
    const session = this.#session;
    const press = () => {
      session.takeTurn(command);
      this.#changed();
    };
    const disabled = !ready || !session.inside || session.inFlight !== null;
    return { id: command.type, label, look: "primary", disabled, press };
  }
}
