/** @import { Board, Club, Tournament } from "../../net/clubs.js" */
/** @import { Navigation, Owner, Player, Refusal, State } from "../../net/protocol.js" */
import { ClubConnection } from "../../net/club_connection.js";
import { BoardCall } from "./board_call.js";
import { ClubCall, leavesMemberFree } from "./club_call.js";
import { countdown, nextText, outcomeText, standingText, unpairedText } from "./wording.js";
import { dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/**
 * Beside a room or a finished game, follows the tournament or club that it belongs to. It says
 * what comes next, and takes a player to their next board.
 */
export class Match {
  /** @type {Tournament | undefined} */
  #tournament;
  /** Ours, if it is in this room. @type {Board | undefined} */
  #board;
  /** How our game here ended, before any correction. @type {{ round: number, points: number[] } | undefined} */
  #played;
  /** Called when there is news. */
  listener = () => {};
  #received = 0;
  #connection;
  #call;
  /** @type {ClubCall | undefined} */
  #clubCall;

  /** @param {Owner} owner @param {string} room @param {Navigation} navigation */
  constructor({ club = "", tournament }, room, navigation) {
    this.#connection = new ClubConnection(club);
    this.#call = new BoardCall(navigation, room);
    /** @param {Tournament | Club | Refusal} answer */
    const hear = (answer) => {
      if (answer.type === "error") return;
      const boards = answer.type === "club" ? answer.challenges : [answer.you?.board];
      this.#board = boards.find((board) => board?.room === room);
      this.#received = Date.now();
      if (answer.type === "tournament" && this.#board?.points)
        this.#played ??= { round: answer.round, points: this.#board.points };
      if (answer.type === "tournament") this.#call.hear((this.#tournament = answer));
      if (answer.type === "club" ? answer.you : leavesMemberFree(answer))
        this.#clubCall ??= new ClubCall(this.#connection, club, navigation, room);
      this.listener();
    };
    if (tournament) this.#connection.follow("tournament", { tournament }, hear);
    else this.#connection.follow("club", { club }, hear);
  }

  close() {
    this.#connection.close();
    this.#call.close();
    this.#clubCall?.close();
  }

  /** A room knows a player's name only once they have sat down. @param {State} state @returns {State} */
  withAbsentPlayers(state) {
    const players = state.players.map((player, seat) => {
      const name = this.#board?.names[seat];
      /** @type {Player} */
      const absent = {
        name: name ?? "",
        kind: "person",
        presence: "disconnected",
        wins: 0,
        draws: 0,
      };
      return player ?? (name ? absent : null);
    });
    return { ...state, players };
  }

  /** Whether a round may yet take us to a board. A game over days can wait. */
  get mayCall() {
    const { status, you, settings } = this.#tournament ?? {};
    return status !== "over" && Boolean(you?.status) && !settings?.days;
  }

  /** For a player whose game has not begun. */
  get whileWaiting() {
    const { wait_left_ms, real_board, board } = this.#board ?? {};
    if (real_board) return tr("Play on a real board, and tell the organiser the result.");
    if (wait_left_ms === undefined) return tr("The game starts when you are both here.");
    const left = countdown(wait_left_ms, this.#received);
    if (!this.#tournament) return tr("The challenge runs out in {}.", left);
    return dotted(tr("Board {}", board ?? ""), tr("You win if they are not here in {}.", left));
  }

  get afterwards() {
    const tournament = this.#tournament;
    if (!tournament?.you?.status) return "";
    const { board, member } = tournament.you;
    const isCorrected =
      this.#played?.round === tournament.round &&
      board?.points &&
      String(board.points) !== String(this.#played.points);
    if (isCorrected && !unpairedText(tournament))
      return tr("{} {}", tr("The organiser changed the result."), outcomeText(board, member));
    const isBye = tournament.unfinished && board?.members.length === 1;
    const next = isBye ? outcomeText(board, member) : nextText(tournament, this.#received);
    return unpairedText(tournament) || dotted(standingText(tournament), next);
  }
}
