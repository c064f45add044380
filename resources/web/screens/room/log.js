/** @import { State } from "../../net/protocol.js" */
/** @import { Session } from "../../net/session.js" */
import { box, button, element, fill, form, submitButton } from "../../ui/dom.js";
import { moveEntries } from "../../ui/move_list.js";
import { speaker } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** The moves and the chat, on two tabs. */
export class Log {
  #chatting = false;
  #unread = 0;
  #tabs = box("row tabs");
  #list = element("div", { class: "list", tabindex: 0 });
  #draft = element("input", {
    maxlength: 300,
    placeholder: tr("Say something"),
    "aria-label": tr("Say something"),
    enterkeyhint: "send",
  });
  #form = form(() => this.#say(), box("row", this.#draft, submitButton(tr("Send"))));
  element = box("log", this.#tabs, this.#list, this.#form);
  #session;
  #show;

  /** @param {Session} session @param {(moves: number) => void} show Goes back in a finished game. */
  constructor(session, show) {
    this.#session = session;
    this.#show = show;
  }

  countLine() {
    if (!this.#chatting) this.#unread += 1;
  }

  /** @param {State} state @param {State} game The one on the board. @param {number} shown */
  draw(state, game, shown) {
    const session = this.#session;
    const list = this.#list;
    const act = (/** @type {() => void} */ step) => () => {
      step();
      session.listener([]);
    };
    const tab = (/** @type {string} */ label, /** @type {boolean} */ chat) =>
      button(
        label,
        act(() => this.#open(chat)),
        chat === this.#chatting ? "selected" : "quiet",
      );
    const chatOn = state.settings.chat !== false;
    fill(
      this.#tabs,
      tab(tr("Moves"), false),
      tab(tr("Chat") + (this.#unread ? ` (${this.#unread})` : ""), true),
      element(
        "small",
        {},
        !this.#chatting && session.spectators > 0 && tr("{} watching", session.spectators),
      ),
      this.#chatting &&
        button(
          session.chat.muted ? tr("Muted") : tr("Mute"),
          act(() => session.chat.toggleMute()),
          session.chat.muted ? "selected" : "quiet",
        ),
      this.#chatting &&
        session.may("set_chat") &&
        button(
          chatOn ? tr("Turn off") : tr("Turn on"),
          () => session.send({ type: "set_chat", on: !chatOn }),
          "quiet",
        ),
    );
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    list.classList.toggle("moves", !this.#chatting);
    list.style.setProperty("--columns", String(game.order?.length ?? 1));
    fill(list, ...(this.#chatting ? this.#lines(state) : moveEntries(game, shown, this.#show)));
    if (atEnd && shown === game.moves.length) list.scrollTop = list.scrollHeight;
    this.#draft.value ||= session.chat.takeRefused();
    this.#form.hidden = !this.#chatting || !state.may?.includes("chat");
  }

  /** @param {boolean} chat */
  #open(chat) {
    this.#chatting = chat;
    if (chat) this.#unread = 0;
    this.#list.replaceChildren();
  }

  /** @param {State} state */
  #lines(state) {
    const { chat, seat } = this.#session;
    const lines = chat.shownTo(seat);
    const open = state.may?.includes("chat");
    return [
      ...lines.map((line) =>
        element(
          "p",
          {},
          element(
            "bdi",
            { class: seat !== null && line.seat === seat ? "ours" : "" },
            speaker(state, line),
          ),
          " ",
          element("span", {}, line.text),
        ),
      ),
      ...chat.unsent.map(({ text }) =>
        element("p", {}, element("small", {}, tr("Sending…")), " ", text),
      ),
      (!open || lines.length + chat.unsent.length === 0) &&
        element("small", {}, open ? tr("No messages yet.") : tr("Chat is off in this room.")),
    ];
  }

  #say() {
    const text = this.#draft.value.trim();
    // A draft that cannot be sent is kept.
    if (!text || !this.#session.inside) return;
    this.#draft.value = "";
    this.#session.say(text);
  }
}
