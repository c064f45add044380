/** @import { Board, OwnEntry as Entry, Tournament } from "../../net/clubs.js" */
/** @import { Context } from "./context.js" */
import { ButtonRow } from "../../ui/button_row.js";
import { box, element, fill, form, submitButton } from "../../ui/dom.js";
import { nameField } from "../../ui/fields.js";
import { takesEntries } from "./invitation.js";
import {
  countdown,
  entrantName,
  nextText,
  outcomeText,
  standingText,
  unpairedText,
} from "./wording.js";
import { prefer, preferences } from "../../storage.js";
import { dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** A round robin adds rounds for a latecomer, and a Swiss does not. @param {Tournament} tournament */
const isLastRound = ({ format, round, rounds }) => format === "swiss" && round >= rounds;

/** The viewer's own part in a tournament: the way to enter, or their score and what comes next. */
export class OwnEntry {
  #text = box("stack");
  #buttons = new ButtonRow();
  #name = nameField(tr("Your name"));
  #form = form(
    () => void this.#enterByName(),
    box("stack", this.#name, submitButton(tr("Enter the tournament"))),
  );
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#name.required = true;
    this.#name.name = "entrant";
    this.element = box("stack tour-card tour-own", this.#text, this.#form, this.#buttons.element);
  }

  draw() {
    const context = this.#context;
    const { tournament } = context;
    const { you, entered, standalone, organiser, status } = tournament;
    const board = you?.board?.points ? undefined : you?.board;
    const mayEnter = !entered && (you?.status ? status !== "over" : takesEntries(tournament));
    // An organiser enters from the dialog that adds players.
    this.#form.hidden = !mayEnter || !standalone || Boolean(you?.status || organiser);
    if (you?.status) fill(this.#text, ...this.#entrantLines(you, board));
    else fill(this.#text, this.#outsiderLine());
    this.#buttons.show(
      board?.room && {
        id: "board",
        label: tr("Go to my board"),
        look: board.real_board ? "" : "primary",
        press: () => context.openBoard(board),
      },
      you &&
        mayEnter &&
        this.#form.hidden && {
          id: "enter",
          label: you.status ? tr("Return to the tournament") : tr("Enter as {}", you.name),
          look: "primary",
          press: () => void context.run("enter"),
        },
    );
    this.element.classList.toggle("lit", Boolean(board));
    this.element.hidden = this.#form.hidden && !this.#text.textContent && !(you && mayEnter);
  }

  #outsiderLine() {
    const { tournament } = this.#context;
    const { organiser, status, closed, standalone, you, round } = tournament;
    if (organiser || status === "over" || (!standalone && !you)) return undefined;
    if (closed) return element("p", {}, tr("Entries are closed. Ask the organiser."));
    if (!round) return undefined;
    const late = isLastRound(tournament)
      ? tr("The last round has begun.")
      : tr("You can still enter, and play from the next round.");
    const lost = tr("If you entered on another device, ask the organiser for your card instead.");
    return element("small", {}, standalone ? tr("{} {}", late, lost) : late);
  }

  /** @param {Entry} you @param {Board | undefined} board Undecided. */
  #entrantLines(you, board) {
    const { tournament } = this.#context;
    const lines = board ? this.#boardTexts(you, board) : this.#idleTexts(you);
    return [
      box(
        "tour-score",
        element("b", {}, you.name),
        element("span", {}, standingText(tournament) || (tournament.entered && tr("Entered"))),
      ),
      ...lines.map((line, at) => line && element(at ? "small" : "p", {}, line)),
    ];
  }

  /** @param {Entry} you @param {Board} board */
  #boardTexts(you, { board, members, names, real_board, status, wait_left_ms }) {
    const seat = members.indexOf(you.member);
    const left = wait_left_ms !== undefined && countdown(wait_left_ms, this.#context.received);
    return [
      dotted(
        tr("Board {}", board),
        tr("against {}", entrantName(names[1 - seat])),
        seat === 0 && tr("you start"),
      ),
      real_board
        ? tr("Play on a real board, and tell the organiser the result.")
        : left && tr("Be at your board within {}, or you lose the game.", left),
      status === "playing" &&
        !this.#context.tournament.settings.days &&
        tr("Your game has begun. If you stay away, you may lose it."),
    ];
  }

  /** @param {Entry} you */
  #idleTexts({ status, board, member }) {
    const { tournament, received } = this.#context;
    const next = nextText(tournament, received);
    if (tournament.status === "over") return [next];
    const unpaired = unpairedText(tournament);
    if (unpaired) return status === "bye" ? [next, unpaired] : [unpaired];
    const stay =
      !tournament.settings.days && tr("Keep this page open: it takes you to your board.");
    if (!board && !tournament.unfinished) return [next, stay];
    if (!board && isLastRound(tournament)) return [tr("The last round has begun."), next];
    const news = board ? outcomeText(board, member) : tr("You play from the next round.");
    return [news, stay ? tr("{} {}", next, stay) : next];
  }

  async #enterByName() {
    const name = this.#name.value.trim();
    if (!name) return this.#name.focus();
    if (!preferences.name) prefer({ name });
    await this.#context.run("enter", { name });
  }
}
