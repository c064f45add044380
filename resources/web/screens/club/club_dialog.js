/** @import { ClubAnswers, Queries } from "../../net/clubs.js" */
/** @import { Child } from "../../ui/dom.js" */
import { ClubConnection } from "../../net/club_connection.js";
import { Dialog } from "../../ui/dialog.js";
import { box, button, element, errorLine, fill } from "../../ui/dom.js";
import { offlineNotice } from "../../ui/offline_notice.js";
import { tr } from "../../text/translate.js";

/** A dialog about one club, with a connection of its own, so that any screen can open it. */
export class ClubDialog extends Dialog {
  body;
  buttons;
  connection;
  #club;
  #problem;
  #isBusy = false;

  /** @param {string} club Its code. @param {string} title */
  constructor(club, title) {
    const connection = new ClubConnection(club);
    const body = box("stack", element("small", {}, tr("Connecting…")));
    const problem = errorLine();
    const buttons = box("row");
    super(title, body, box("stack dialog-foot", offlineNotice(connection), problem, buttons));
    this.body = body;
    this.buttons = buttons;
    this.connection = connection;
    this.#club = club;
    this.#problem = problem;
    this.setButtons();
  }

  /** @param {string} title */
  retitle(title) {
    const card = this.body.closest("dialog");
    const heading = card?.querySelector("h2");
    card?.setAttribute("aria-label", title);
    if (heading) fill(heading, title);
  }

  /** They follow Close. @param {Child[]} buttons */
  setButtons(...buttons) {
    const close = button(tr("Close"), () => this.close());
    fill(this.buttons, close, ...buttons);
  }

  report(problem = "") {
    fill(this.#problem, problem);
  }

  /**
   * A refusal takes the place of the dialog's contents.
   * @template {keyof Queries} Type
   * @param {Type} type @param {object} fields @param {(answer: Queries[Type]) => void} hear
   */
  follow(type, fields, hear, maxPages = Infinity) {
    return this.connection.follow(
      type,
      { club: this.#club, ...fields },
      (answer) => {
        if (answer.type !== "error") return hear(/** @type {Queries[Type]} */ (answer));
        fill(this.body, errorLine(tr(answer.message)));
        this.setButtons();
      },
      maxPages,
    );
  }

  /**
   * Gives nothing if it is refused, which the dialog then says, or if another is under way.
   * @template {keyof ClubAnswers} Type
   * @param {Type} type @param {object} fields @returns {Promise<ClubAnswers[Type] | undefined>}
   */
  async command(type, fields) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.report();
    const answer = await this.connection.ask(type, { club: this.#club, ...fields });
    this.#isBusy = false;
    if (answer.type !== "error") return /** @type {ClubAnswers[Type]} */ (answer);
    this.report(tr(answer.message));
  }

  close() {
    super.close();
    // A command that was given just before still goes out.
    void this.connection.ask("stop_following", {}).then(() => this.connection.close());
  }
}
