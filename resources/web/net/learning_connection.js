/** @import { LearningAnswers, Refused } from "./learning.js" */
/** @import { Command } from "./protocol.js" */
import { ReconnectingConnection } from "./reconnecting_connection.js";
import { existingKey } from "../storage.js";
import { tr } from "../text/translate.js";

/** Whether the same request may be granted later. @param {Refused | undefined} refusal */
export const isTemporary = (refusal) =>
  ["analysis_busy", "rate_limited", "unavailable", "fair_play"].includes(refusal?.code ?? "");

/** For reviews, positions, puzzles and the lesson. What a lost connection leaves open is asked again. */
export class LearningConnection extends ReconnectingConnection {
  /** By id. @type {Map<number, { command: Command, hear: (answer: any) => unknown }>} */
  #open = new Map();
  #lastId = 0;

  /**
   * Hears each answer until a refusal, or until `hear` gives true. Gives what stops that sooner.
   * @template {keyof LearningAnswers} Type
   * @param {Type} type @param {object} fields @param {(answer: LearningAnswers[Type] | Refused) => unknown} hear
   */
  follow(type, fields, hear) {
    const id = ++this.#lastId;
    const command = {
      ...fields,
      type,
      id,
      key: existingKey() || undefined,
      lang: document.documentElement.lang.slice(0, 2),
      utc_offset: -new Date().getTimezoneOffset(),
    };
    this.#open.set(id, { command, hear });
    if (this.online) this.transmit(command);
    else this.hurry();
    return () => void this.#open.delete(id);
  }

  /**
   * @template {keyof LearningAnswers} Type
   * @param {Type} type @param {object} fields @returns {Promise<LearningAnswers[Type] | Refused>}
   */
  ask(type, fields) {
    return new Promise((resolve) => this.follow(type, fields, (answer) => (resolve(answer), true)));
  }

  resumed() {
    for (const { command } of this.#open.values()) this.transmit(command);
  }

  /** @param {{ type: string, id: number, message: string }} answer */
  received(answer) {
    if (answer.type !== "error") return this.#deliver(answer.id, answer);
    // It does not say which request it is about.
    const refused = { ...answer, type: "refused", message: tr(answer.message) };
    for (const id of [...this.#open.keys()]) this.#deliver(id, refused);
  }

  /** @param {number} id @param {{ type: string }} answer */
  #deliver(id, answer) {
    const isLast = this.#open.get(id)?.hear(answer) === true;
    if (isLast || answer.type === "refused") this.#open.delete(id);
  }
}
