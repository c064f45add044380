/** @import { ChatLine, State } from "../../net/protocol.js" */
/** @import { Session } from "../../net/session.js" */
import { box, element, fill, form, submitButton } from "../../ui/dom.js";
import { Panel } from "../../ui/panel.js";
import { speaker } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** The chat's panel, and its latest line, which stays in sight while the panel does not. */
export class ChatView {
  latest = box("latest-chat narrow-only");
  #list = element("div", { class: "list", tabindex: 0 });
  #draft = element("input", {
    name: "chat",
    maxlength: 300,
    autocomplete: "off",
    placeholder: tr("Say something"),
    "aria-label": tr("Say something"),
    enterkeyhint: "send",
  });
  #send = submitButton(tr("Send"));
  #form = form(() => this.#say(), box("row", this.#draft, this.#send));
  #session;
  #changed;

  /** @param {Session} session @param {() => void} changed */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
    this.panel = new Panel("chat", tr("Chat"), changed, this.#list, this.#form);
    this.#draft.addEventListener("input", () => (session.chat.draft = this.#draft.value));
    // The focus stays in the field, so that a phone keeps its keyboard up.
    this.#send.addEventListener("mousedown", (event) => event.preventDefault());
    // As when the panel opens, or a keyboard takes part of the screen.
    new ResizeObserver(() => this.#scrollToEnd()).observe(this.#list);
  }

  get unread() {
    return this.#session.chat.unreadBy(this.#session.seat);
  }

  /** Not under a finger, where a keyboard would rise over what was to be read. */
  focusField() {
    if (matchMedia("(hover: hover)").matches) this.#draft.focus();
  }

  /** @param {State} state */
  draw(state) {
    const session = this.#session;
    const { chat } = session;
    const list = this.#list;
    const lines = chat.shownTo(session.seat);
    const open = Boolean(state.may?.includes("chat"));
    const follows = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    if (this.panel.isInSight) chat.markRead();
    fill(
      list,
      ...lines.map((line) => this.#line(state, line)),
      ...chat.unsent.map(({ text }) =>
        element("p", {}, element("small", {}, tr("Sending…")), " ", text),
      ),
      (!open || lines.length + chat.unsent.length === 0) &&
        element("small", {}, open ? tr("No messages yet.") : tr("Chat is off in this room.")),
    );
    if (follows) this.#scrollToEnd();
    fill(this.latest, ...lines.slice(-1).map((line) => this.#line(state, line)));
    this.latest.classList.toggle("unread", this.unread > 0);
    if (this.#draft.value !== chat.draft) this.#draft.value = chat.draft;
    this.#form.hidden = !open;
    this.#drawButtons(state.settings.chat !== false);
  }

  /** @param {boolean} on */
  #drawButtons(on) {
    const session = this.#session;
    const { muted } = session.chat;
    this.panel.showButtons(
      {
        id: "mute",
        label: muted ? tr("Muted") : tr("Mute"),
        look: muted ? "selected" : "quiet",
        press: () => {
          session.chat.toggleMute();
          this.#changed();
        },
      },
      session.may("set_chat") && {
        id: "switch",
        label: on ? tr("Turn off") : tr("Turn on"),
        look: "quiet",
        press: () => session.send({ type: "set_chat", on: !on }),
      },
    );
  }

  /** @param {State} state @param {ChatLine} line */
  #line(state, line) {
    const ours = line.seat !== null && line.seat === this.#session.seat;
    const name = element("bdi", { class: ours ? "ours" : "" }, speaker(state, line));
    return element("p", {}, name, " ", element("span", {}, line.text));
  }

  #scrollToEnd() {
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  #say() {
    const session = this.#session;
    const text = this.#draft.value.trim();
    // A draft that can never be sent is kept. On a lost connection the line waits.
    if (!text || session.problem) return;
    session.chat.draft = "";
    session.say(text);
    this.#scrollToEnd();
  }
}
