/** @import { Tournament } from "../../net/clubs.js" */
/** @import { Navigation, Refusal } from "../../net/protocol.js" */
/** @import { Part } from "./context.js" */
import { ClubConnection } from "../../net/club_connection.js";
import { box, button, element, errorLine, fill, setTitle } from "../../ui/dom.js";
import { offlineNotice } from "../../ui/offline_notice.js";
import { closeOverlays } from "../../ui/overlays.js";
import { Context } from "./context.js";
import { tr } from "../../text/translate.js";

/** Follows a tournament, and shows it as a page or for a projector, or says why it cannot. */
export class TournamentScreen {
  element = box("");
  /** @type {{ context: Context, part: Part } | undefined} */
  #shown;
  #notices = box("tour-notices");
  #connection;
  #offline;
  #navigation;
  #make;

  /** @param {string} code @param {Navigation} navigation @param {(context: Context) => Part} make */
  constructor(code, navigation, make) {
    this.#navigation = navigation;
    this.#make = make;
    this.#connection = new ClubConnection(code);
    this.#offline = offlineNotice(this.#connection);
    this.#connection.follow("tournament", { tournament: code }, (answer) => this.#hear(answer));
    this.#say(tr("Connecting…"));
  }

  close() {
    this.#connection.close();
    this.#shown?.part.close();
  }

  /** @param {Tournament | Refusal} answer */
  #hear(answer) {
    if (answer.type === "error") return this.#refuse(answer);
    if (!this.#shown) {
      const context = new Context(answer, this.#connection, this.#navigation);
      this.#shown = { context, part: this.#make(context) };
      this.#notices.replaceChildren(this.#offline, context.problem);
      this.element.replaceChildren(this.#shown.part.element, this.#notices);
    }
    Object.assign(this.#shown.context, { tournament: answer, received: Date.now() });
    setTitle(answer.title);
    this.#shown.part.draw();
  }

  /** @param {Refusal} refusal */
  #refuse({ code, message }) {
    // The connection asks again by itself.
    if (code === "rate_limited" && this.#shown) return;
    void closeOverlays();
    this.#shown?.part.close();
    this.#shown = undefined;
    const toCards = () => this.#navigation.go("?club");
    this.#say(
      tr("Tournament"),
      errorLine(tr(message)),
      button(tr("Tournaments and clubs"), toCards, code === "not_member" ? "primary" : ""),
    );
  }

  /** @param {string} title @param {HTMLElement[]} rest */
  #say(title, ...rest) {
    const home = button(tr("Home"), () => this.#navigation.go(""));
    const heading = element("h1", {}, title);
    fill(this.element, box("stack home", heading, this.#offline, ...rest, home));
  }
}
