/** @import { ChatLine, State } from "../../net/protocol.js" */
/** @import { Session } from "../../net/session.js" */
import { box, element, fill, form, submitButton } from "../../ui/dom.js";
import { Panel } from "./panel.js";
import { speaker } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** The chat's panel, and its latest line, which stays in sight while the panel does not. */
export class ChatView {
  unread = 0;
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
  #form = form(() => this.#say(), box("row", this.#draft, submitButton(tr("Send"))));
  #session;
  #changed;

  /** @param {Session} session @param {() => void} changed */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
    this.panel = new Panel("chat", tr("Chat"), changed, this.#list, this.#form);
  }

  /** @param {State} state */
  draw(state) {
    const session = this.#session;
    const { chat } = session;
    const list = this.#list;
    const lines = chat.shownTo(session.seat);
    const open = Boolean(state.may?.includes("chat"));
    const follows = this.unread > 0 || list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    if (this.panel.isInSight) this.unread = 0;
    fill(
      list,
      ...lines.map((line) => this.#line(state, line)),
      ...chat.unsent.map(({ text }) =>
        element("p", {}, element("small", {}, tr("Sending…")), " ", text),
      ),
      (!open || lines.length + chat.unsent.length === 0) &&
        element("small", {}, open ? tr("No messages yet.") : tr("Chat is off in this room.")),
    );
    if (follows || list.dataset.hidden === "true") list.scrollTop = list.scrollHeight;
    list.dataset.hidden = String(!this.panel.isInSight);
    fill(this.latest, ...lines.slice(-1).map((line) => this.#line(state, line)));
    this.latest.classList.toggle("unread", this.unread > 0);
    this.#draft.value ||= chat.takeRefused();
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

  #say() {
    const text = this.#draft.value.trim();
    // A draft that cannot be sent is kept.
    if (!text || !this.#session.inside) return;
    this.#draft.value = "";
    this.#session.say(text);
  }
}
