// Commands that need no room. Each has a connection of its own, so that a proxy can route it.

/** @import { Answers, Refusal } from "./protocol.js" */
import { Socket } from "./socket.js";
import { tr } from "../text/translate.js";

/** @returns {Refusal} */
export const unreachable = () => ({
  type: "error",
  code: "unreachable",
  message: tr("Cannot reach {}.", location.host),
});

/**
 * @template {keyof Answers} Type
 * @param {Type} type @param {object} fields @param {string} room Chooses the relay.
 * @returns {Promise<Answers[Type] | Refusal>}
 */
export function ask(type, fields, room = "") {
  return new Promise((resolve) => {
    const socket = new Socket(
      room,
      { type, room: room || undefined, ...fields },
      (message) => {
        if (message.type === "pong" || message.type === "probe") return;
        socket.close();
        resolve(/** @type {Answers[Type] | Refusal} */ (message));
      },
      () => resolve(unreachable()),
    );
  });
}

/**
 * Asks every relay behind this address. With a `refusal`, the answers are incomplete.
 * @template {"mine" | "rename" | "forget" | "my_clubs"} Type
 * @param {Type} type @param {object} fields
 * @returns {Promise<{ answers: Answers[Type][], refusal?: Refusal }>}
 */
export async function askEveryRelay(type, fields) {
  /** @type {Answers[Type][]} */
  const answers = [];
  /** The code initials whose relay has not answered. @type {string[] | undefined} */
  let initials;
  do {
    const answer = await ask(type, fields, initials?.shift());
    if (answer.type === "error") return { answers, refusal: answer };
    answers.push(/** @type {Answers[Type]} */ (answer));
    const elsewhere = [...(answer.elsewhere ?? "")];
    initials = initials?.filter((initial) => elsewhere.includes(initial)) ?? elsewhere;
  } while (initials.length > 0);
  return { answers };
}
