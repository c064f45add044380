/** @import { ClubConnection } from "../../net/club_connection.js" */
/** @import { Board, Commands, Tournament } from "../../net/clubs.js" */
/** @import { Navigation } from "../../net/protocol.js" */
import { errorLine, fill } from "../../ui/dom.js";
import { enterBoard } from "./board_call.js";
import { tr } from "../../text/translate.js";

const PROBLEM_MS = 8000;

/**
 * A part of a tournament's screen. `draw` is called whenever the tournament has changed.
 * @typedef {{ element: HTMLElement, draw(): void, close(): void }} Part
 */

/** What the parts of a tournament's screen share: the tournament, and what can be done with it. */
export class Context {
  /** When `tournament` came. Its countdowns start there. */
  received = Date.now();
  /** Why the latest command was refused. */
  problem = errorLine();
  /** @type {number | undefined} */
  #clearing;

  /** @param {Tournament} tournament @param {ClubConnection} connection @param {Navigation} navigation */
  constructor(tournament, connection, navigation) {
    this.tournament = tournament;
    this.connection = connection;
    this.navigation = navigation;
  }

  /**
   * Gives whether it was done, and otherwise says why not in `place`.
   * @param {keyof Commands} type @param {object} fields
   */
  async run(type, fields = {}, place = this.problem) {
    fill(place);
    const answer = await this.connection.ask(type, { tournament: this.tournament.code, ...fields });
    if (answer.type !== "error") return true;
    fill(place, tr(answer.message));
    clearTimeout(this.#clearing);
    this.#clearing = setTimeout(() => fill(this.problem), PROBLEM_MS);
    return false;
  }

  /** @param {string} game */
  openGame(game) {
    this.navigation.go(`?game=${encodeURIComponent(game)}`);
  }

  /** Its finished game, our own seat, or its room to watch. @param {Board} board */
  openBoard({ game, room, points, members }) {
    if (game && points) return this.openGame(game);
    if (!room) return;
    const isOurs = members.includes(this.tournament.you?.member ?? 0);
    enterBoard(this.tournament, room, isOurs ? "resume" : "watch", this.navigation);
  }
}

/** @param {Board} board */
export const canOpen = ({ game, room, points }) => Boolean(room || (game && points));
