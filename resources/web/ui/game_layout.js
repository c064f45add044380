import { ButtonRow } from "./button_row.js";
import { box, element } from "./dom.js";

/** The parts around a board. Each has a fixed place and size, so none moves or hides another. */
export class GameLayout {
  players = box("players");
  status = element("h2", { id: "status" });
  /** For what is wanted on the board: to confirm a point, or to choose. */
  statusButtons = new ButtonRow();
  message = box("message");
  /** For what the message asks. */
  messageButtons = new ButtonRow();
  header = element("header");
  toolbar = new ButtonRow("toolbar");

  /**
   * @param {HTMLElement} board
   * @param {{ inStatus?: HTMLElement, inMessage?: HTMLElement, inFoot?: HTMLElement, panels?: HTMLElement[] }} extras
   */
  constructor(board, { inStatus, inMessage, inFoot, panels = [] }) {
    this.element = box(
      "room",
      this.players,
      board,
      box("status-row", this.status, inStatus, this.statusButtons.element),
      box("message-row", this.message, inMessage, this.messageButtons.element),
      box("foot", inFoot, this.header),
      this.toolbar.element,
      ...panels,
    );
  }
}
