/** @import { Navigation } from "../../net/protocol.js" */
/** @import { Child } from "../../ui/dom.js" */
import { ButtonRow } from "../../ui/button_row.js";
import { announce, box, button, element, fill, setTitle } from "../../ui/dom.js";
import { otherLanguage } from "../../text/translate.js";

/** A paragraph, unless it would be empty. @param {string | false | undefined} text */
export const sentence = (text, look = "") => text && element("p", { class: look }, text);

/** A room's frame, with more space for sentences. Nothing moves as they change. */
export class StudyLayout {
  head = box("head");
  status = element("h2", { id: "status" });
  /** Beside the sentences. */
  side = new ButtonRow("row side");
  actions = new ButtonRow("row actions");
  toolbar = new ButtonRow("toolbar");
  // It can scroll, so the keyboard must reach it.
  #words = element("div", { class: "words", tabindex: 0 });
  #said = "";
  #notice;

  /**
   * @param {string} kind Chooses the rows, in learn.css. @param {HTMLElement} board
   * @param {HTMLElement} notice The connection's. @param {HTMLElement[]} extras
   */
  constructor(kind, board, notice, ...extras) {
    this.#notice = notice;
    this.element = box(
      `room study ${kind}`,
      this.head,
      board,
      box("explanation", this.#words, this.side.element),
      this.actions.element,
      ...extras,
      this.toolbar.element,
    );
  }

  /** @param {string} title @param {string} details @param {Navigation} navigation */
  setHeading(title, details, navigation) {
    fill(
      this.head,
      box("who", element("h1", {}, title), element("small", {}, details)),
      button(otherLanguage(), navigation.switchLanguage, "quiet"),
    );
    setTitle(title);
  }

  /** Screen readers hear what is new. @param {string} status @param {Child[]} sentences */
  say(status, ...sentences) {
    fill(this.status, status);
    fill(this.#words, this.#notice, status && this.status, ...sentences);
    const said = [...this.#words.querySelectorAll("h2, p:not([role])")]
      .map((each) => each.textContent)
      .join(" ");
    if (said === this.#said) return;
    this.#said = said;
    this.#words.scrollTop = 0;
    announce(said);
  }
}
