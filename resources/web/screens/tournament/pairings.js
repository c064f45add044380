/** @import { Board, Pairings as Answer } from "../../net/clubs.js" */
/** @import { Context } from "./context.js" */
import { ButtonRow } from "../../ui/button_row.js";
import { box, button, element, fill } from "../../ui/dom.js";
import { canOpen } from "./context.js";
import { LongList } from "../../ui/long_list.js";
import { showResult } from "./result_dialog.js";
import { boardNote, entrantName, resultText } from "./wording.js";
import { tr } from "../../text/translate.js";

/** One round's boards. An organiser enters results here, and swaps players in the draft. */
export class Pairings {
  /** Unset for the latest, whichever that comes to be. @type {number | undefined} */
  chosenRound;
  #round = 0;
  /** @type {Answer | undefined} */
  #answer;
  /** The first of two members to swap. */
  #picked = 0;
  #stop = () => {};
  #title = element("h2");
  #steps = [new ButtonRow(), new ButtonRow()];
  #note = element("small");
  #tools = new ButtonRow();
  #list = new LongList(box("tour-pairings"));
  #context;
  #choose;

  /** @param {Context} context @param {(round?: number) => void} [choose] Unset for the latest round alone. */
  constructor(context, choose) {
    this.#context = context;
    this.#choose = choose;
    const [previous, next] = this.#steps.map((row) => row.element);
    this.element = box(
      "stack",
      choose && box("tour-rounds", previous, this.#title, next),
      choose && this.#note,
      this.#list.element,
      this.#tools.element,
    );
  }

  close() {
    this.#stop();
  }

  draw() {
    const { round, draft, organiser } = this.#context.tournament;
    const last = round + Number(Boolean(draft && organiser && this.#choose));
    this.#follow(Math.max(1, Math.min(this.chosenRound ?? last, last)));
    const isDraft = this.#round > round;
    const label = isDraft ? tr("Round {}: preview", this.#round) : tr("Round {}", this.#round);
    fill(this.#title, label);
    this.#drawStep(0, "previous", tr("Previous round"), this.#round - 1, last);
    this.#drawStep(1, "next", tr("Next round"), this.#round + 1, last);
    const advice = isDraft
      ? tr("Tap two players to swap them. The one on the left starts.")
      : organiser && tr("Tap a board to enter or correct its result.");
    fill(this.#note, this.#answer ? advice : tr("Connecting…"));
    const discard = () => void this.#context.run("draft_round", { discard: true });
    this.#tools.show(
      isDraft && { id: "discard", label: tr("Discard the preview"), press: discard },
    );
    this.#drawBoards(isDraft);
  }

  /** @param {number} round */
  #follow(round) {
    if (round === this.#round) return;
    this.#stop();
    this.#round = round;
    this.#answer = undefined;
    this.#picked = 0;
    const { connection, tournament } = this.#context;
    this.#stop = connection.follow("pairings", { tournament: tournament.code, round }, (answer) => {
      if (answer.type === "error") return fill(this.#note, tr(answer.message));
      this.#answer = answer;
      this.draw();
    });
  }

  /** @param {number} side @param {"previous" | "next"} id @param {string} label @param {number} to @param {number} last */
  #drawStep(side, id, label, to, last) {
    const press = () => this.#choose?.(to === last ? undefined : to);
    const disabled = to < 1 || to > last;
    this.#steps[side].show({ id, label, icon: id, look: "sign", quick: true, disabled, press });
  }

  /** @param {boolean} isDraft */
  #drawBoards(isDraft) {
    const { you, organiser } = this.#context.tournament;
    const round = this.#round;
    this.#list.show(
      (this.#answer?.boards ?? []).map((board) => ({
        board: { ...board, wait_left_ms: undefined },
        round,
        isDraft,
        organiser,
        picked: board.members.indexOf(this.#picked),
        isOurs: board.members.includes(you?.member ?? 0),
      })),
      ({ board, isOurs }) => {
        const row = isDraft ? this.#draftRow(board) : this.#row(round, board);
        row.className = `tour-pairing${isOurs ? " you" : ""}`;
        return row;
      },
    );
  }

  /** @param {number} round @param {Board} board */
  #row(round, board) {
    const context = this.#context;
    const { organiser } = context.tournament;
    const latest = () =>
      round === this.#round
        ? this.#answer?.boards.find((it) => it.board === board.board)
        : undefined;
    const open = () =>
      organiser ? showResult(context, round, board, latest) : context.openBoard(board);
    const row = organiser || canOpen(board) ? button("", open) : box("");
    const isAwaited = board.status === "waiting" && !board.points && !board.real_board;
    const [first, second] = board.names.map((name, seat) =>
      box(
        board.points?.[seat] === 1 ? "name winner" : "name",
        element("span", {}, entrantName(name)),
        isAwaited &&
          board.present?.[seat] === false &&
          element("small", { class: "warning" }, tr("not here yet")),
      ),
    );
    const result = box(
      "result",
      element("b", {}, resultText(board)),
      element("small", {}, boardNote(board)),
    );
    fill(row, ...parts(board, first, result, second));
    return row;
  }

  /** @param {Board} board */
  #draftRow(board) {
    const [first, second] = board.members.map((member, seat) => {
      const picked = member === this.#picked;
      const name = element(
        "button",
        {
          type: "button",
          class: picked ? "name selected" : "name",
          "aria-pressed": String(picked),
        },
        element("span", {}, entrantName(board.names[seat])),
      );
      name.addEventListener("click", () => this.#pick(member));
      return name;
    });
    return box("", ...parts(board, first, box("result", "–"), second));
  }

  /** @param {number} member */
  #pick(member) {
    const members = [this.#picked, member];
    this.#picked = this.#picked ? 0 : member;
    if (members[0] && members[0] !== member) void this.#context.run("swap", { members });
    this.draw();
  }
}

/** @param {Board} board @param {HTMLElement} first @param {HTMLElement} between @param {HTMLElement} [second] */
const parts = ({ board }, first, between, second) => [
  element("small", {}, second && String(board)),
  first,
  between,
  second ?? box("name", element("small", {}, tr("Bye"))),
];
