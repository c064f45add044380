/** @import { Player, State } from "../../net/protocol.js" */
/** @import { Session } from "../../net/session.js" */
import { box, button, element, fill, signButton } from "../../ui/dom.js";
import { clockText, playerName } from "../../text/names.js";
import { absence, playerDetails } from "../../text/wording.js";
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
    const { state, inside, stateArrived } = this.#session;
    for (const clock of this.element.querySelectorAll("time")) {
      const seat = Number(clock.dataset.seat);
      const running = inside && state?.turn === seat && !state.players[seat]?.clock_waits;
      const left = Math.max(
        0,
        (state?.clocks?.[seat] ?? 0) - (running ? performance.now() - stateArrived : 0),
      );
      fill(clock, clockText(left));
      clock.classList.toggle("warning", left <= TIME_TROUBLE_MS);
    }
  }

  /** @param {State} state @param {Player | null} player @param {number} seat */
  #card(state, player, seat) {
    const session = this.#session;
    const colour = state.colours[seat];
    const away = player && absence(state, player, seat);
    const details = player && playerDetails({ state, seat: session.seat }, player, seat);
    return box(
      `player${player ? "" : " empty"}${state.turn === seat || state.result?.winner === seat ? " lit" : ""}`,
      element(
        "span",
        { class: `chip ${colour}`, "aria-hidden": "true" },
        !colour && String(seat + 1),
      ),
      box(
        "who",
        element(player ? "b" : "small", {}, player ? playerName(state, seat) : tr("Empty seat")),
        element("small", { class: away ? "warning" : "" }, details),
      ),
      state.clocks && element("time", { role: "timer", "data-seat": seat }),
      !player &&
        session.may("add_computer") &&
        button(tr("Add a computer"), () => session.send({ type: "add_computer" })),
      session.may(`remove_${seat}`) &&
        signButton("×", tr("Remove"), () => session.send({ type: "remove", seat })),
    );
  }
}
