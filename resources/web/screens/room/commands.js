/** @import { State } from "../../net/protocol.js" */
/** @import { Session } from "../../net/session.js" */
/** @import { Control } from "../../ui/button_row.js" */
/** @import { Dialog } from "../../ui/dialog.js" */
/** @import { ButtonSpec } from "./button_specs.js" */
import { askFirst } from "../../ui/dialog.js";
import { levelField } from "../../ui/fields.js";
import {
  actionSpecs,
  choiceSpecs,
  claimSpecs,
  facesComputers,
  offerSpecs,
} from "./button_specs.js";
import { shortName } from "../../text/names.js";
import { tr } from "../../text/translate.js";

const LEAVE_MS = 1500;

/** The controls that send something to the room. Each asks first where it must. */
export class Commands {
  /** The computer's level in the next game. */
  level = levelField();
  /** @type {{ dialog: Dialog, about: () => unknown, was: unknown } | undefined} */
  #question;
  #session;
  #state;

  /** @param {Session} session @param {State} state */
  constructor(session, state) {
    this.#session = session;
    this.#state = state;
    this.update(state);
  }

  /** @param {State} state */
  update(state) {
    this.#state = state;
    const level = state.players.find((player) => player?.level)?.level;
    const changes = this.#session.may("offer_rematch") && facesComputers(state, this.#session.seat);
    if (this.level.hidden || !this.level.isConnected) this.level.value = String(level);
    this.level.hidden = !changes;
    const question = this.#question;
    if (question && question.about() !== question.was) question.dialog.close();
  }

  claim = () => this.#controls(claimSpecs);
  offer = () => this.#controls(offerSpecs);
  choices = () => this.#controls(choiceSpecs);

  /** @param {string[]} ids Such as `undo`, `pass`, `draw`, `resign`, `rematch` and `start`. */
  actions(...ids) {
    return this.#controls(actionSpecs).filter(({ id }) => ids.includes(id));
  }

  /** @returns {Control} */
  hint() {
    const session = this.#session;
    const disabled = !session.may("hint") || session.awaitsHint;
    return { id: "hint", label: tr("Hint"), disabled, press: () => session.askForHint() };
  }

  /** @returns {Control[]} */
  addComputer() {
    const press = () => this.#session.send({ type: "add_computer" });
    const control = { id: "add_computer", label: tr("Add a computer"), press };
    return this.#session.may("add_computer") ? [control] : [];
  }

  /** @returns {Control[]} */
  removals() {
    const session = this.#session;
    return this.#state.players.flatMap((_, seat) => {
      if (!session.may(`remove_${seat}`)) return [];
      const name = shortName(this.#state, seat);
      const press = () =>
        this.#ask(
          askFirst(
            tr("Remove {} from the room?", name),
            tr("Remove"),
            () => session.send({ type: "remove", seat }),
            this.#state.players[seat]?.has_key ? tr("They cannot come back to this room.") : "",
          ),
          () => session.may(`remove_${seat}`) && shortName(this.#state, seat),
        );
      return { id: `remove_${seat}`, label: tr("Remove {}", name), press };
    });
  }

  leave() {
    const session = this.#session;
    const canWin = () =>
      session.may("claim") && this.#state.order?.length === 2 + (this.#state.retired?.length ?? 0);
    const leave = () => {
      session.leave();
      // With no game to resign, a stalled link is not worth waiting for.
      if (!session.isPlaying) setTimeout(() => session.stopLeaving(), LEAVE_MS);
    };
    if (!session.isPlaying) return leave();
    const dialog = canWin()
      ? askFirst(
          tr("Your opponent did not come back. Claim the game, and leave?"),
          tr("Claim and leave"),
          () => session.claimAndLeave(),
          "",
          "primary",
        )
      : askFirst(
          tr("Leaving gives this game up. Leave?"),
          tr("Leave"),
          leave,
          tr("To keep your seat, choose Home instead."),
        );
    this.#ask(dialog, () => session.isPlaying && `${this.#state.game} ${canWin()}`);
  }

  /** A question goes once what it is about has changed. @param {Dialog} dialog @param {() => unknown} about */
  #ask(dialog, about) {
    this.#question = { dialog, about, was: about() };
  }

  /** @param {typeof actionSpecs} specsOf @returns {Control[]} */
  #controls(specsOf) {
    const specs = () => specsOf({ state: this.#state, seat: this.#session.seat });
    return specs().map((spec) => {
      const { id, label, question } = spec;
      const send = () => this.#send(spec);
      const stillApplies = () =>
        specs().some((now) => now.id === id && now.enabled && now.question === question);
      return {
        id,
        label,
        look: spec.primary ? "primary" : "",
        disabled: !spec.enabled || !this.#session.inside,
        press: question ? () => this.#ask(askFirst(question, label, send), stillApplies) : send,
      };
    });
  }

  /** @param {ButtonSpec} spec */
  #send({ id, command }) {
    const level = id === "rematch" && !this.level.hidden ? Number(this.level.value) : undefined;
    if (id === "pass" || command.type === "choose") this.#session.takeTurn(command);
    else this.#session.send({ ...command, level });
  }
}
