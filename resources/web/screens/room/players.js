/** @import { Player, State } from "../../net/protocol.js" */
/** @import { Session } from "../../net/session.js" */
import { box, button, element, fill, signButton } from "../../ui/dom.js";
import { clockText } from "../../text/names.js";
import { playerCard } from "../../ui/player_card.js";
import { tr } from "../../text/translate.js";

const TIME_TROUBLE_MS = 10_000;

/** A card for each seat, with its clock. */
export class Players {
  element = box("players");
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {State} state */
  draw(state) {
    const cards = state.players.map(
      (player, seat) => (player || state.status === "waiting") && this.#card(state, player, seat),
    );
    fill(this.element, ...cards);
    this.tick();
  }

  tick() {
    for (const clock of this.element.querySelectorAll("time")) {
      const left = this.#session.timeLeft(Number(clock.dataset.seat));
      fill(clock, clockText(left));
      clock.classList.toggle("warning", left <= TIME_TROUBLE_MS);
    }
  }

  /** @param {State} state @param {Player | null} player @param {number} seat */
  #card(state, player, seat) {
    const session = this.#session;
    return playerCard(
      { state, seat: session.seat },
      seat,
      state.clocks &&
        element("time", {
          class: state.settings.days ? "days" : "",
          role: "timer",
          "data-seat": seat,
        }),
      !player &&
        session.may("add_computer") &&
        button(tr("Add a computer"), () => session.send({ type: "add_computer" })),
      session.may(`remove_${seat}`) &&
        signButton("×", tr("Remove"), () => session.send({ type: "remove", seat })),
    );
  }
}
