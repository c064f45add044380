// Which buttons a room shows now. The relay says which of them would work.

/** @import { Command, State } from "../../net/protocol.js" */
/** @import { Session } from "../../net/session.js" */
import { box, button, dialog } from "../../ui/dom.js";
import { optionName } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** For a step that cannot be undone. @param {string} question @param {string} label @param {() => void} step */
export function askFirst(question, label, step) {
  const confirm = () => {
    card.close();
    step();
  };
  const card = dialog(
    question,
    box(
      "row",
      button(tr("Cancel"), () => card.close()),
      button(label, confirm, "danger"),
    ),
  );
}

/** @param {Session} session @param {string} permit @param {string} label @param {Command} command */
const sender = (session, permit, label, command, look = "") =>
  button(label, () => session.send(command), look, session.may(permit));

/** For what the room is asking of us. @param {Session} session @param {State} state */
export function answerButtons(session, state) {
  const answer = (/** @type {string} */ label, /** @type {string} */ type, look = "") =>
    button(label, () => session.send({ type, kind: session.state?.offer?.kind }), look);
  if (session.may("claim")) {
    const three = state.order?.length === 3 && !state.retired;
    return [
      sender(
        session,
        "claim",
        three ? tr("Let a computer play on") : tr("Claim the game"),
        { type: "claim" },
        "primary",
      ),
    ];
  }
  if (session.may("accept"))
    return [answer(tr("Accept"), "accept", "primary"), answer(tr("Decline"), "decline")];
  const options = state.turn === session.seat && state.ask?.options;
  if (options)
    return options.map((option) =>
      button(optionName(option), () => session.send({ type: "choose", option }), "primary"),
    );
  return session.may("decline") ? [answer(tr("Withdraw"), "decline")] : [];
}

/** @param {Session} session */
function takeBack(session) {
  // A computer grants any request, and its reply would only make the free take-back stale.
  const againstComputers =
    session.state?.players.filter((player) => player && player.kind !== "computer").length === 1;
  const free = session.may("undo") && !(againstComputers && session.may("offer_undo"));
  session.send(free ? { type: "undo" } : { type: "offer", kind: "undo" });
}

/** @param {Session} session @param {State} state */
export function actionButtons(session, state) {
  if (session.seat === null) return [];
  if (state.status === "over") {
    return [
      sender(
        session,
        "offer_rematch",
        tr("Rematch"),
        { type: "offer", kind: "rematch" },
        "primary",
      ),
    ];
  }
  if (state.status === "waiting") {
    const ours = state.players.length === 3 && state.creator === session.seat;
    return [ours && sender(session, "start", tr("Start with two"), { type: "start" }, "primary")];
  }
  const resign = () =>
    askFirst(tr("Give this game up?"), tr("Resign"), () => session.send({ type: "resign" }));
  return [
    button(
      tr("Take back"),
      () => takeBack(session),
      "",
      session.may("undo") || session.may("offer_undo"),
    ),
    state.settings.rule === "renju" &&
      button(tr("Pass"), () => session.takeTurn({ type: "pass" }), "", session.may("pass")),
    sender(session, "offer_draw", tr("Draw"), { type: "offer", kind: "draw" }),
    button(tr("Resign"), resign, "", session.may("resign")),
  ];
}
