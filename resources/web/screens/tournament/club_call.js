/** @import { ClubConnection } from "../../net/club_connection.js" */
/** @import { Tournament } from "../../net/clubs.js" */
/** @import { Navigation } from "../../net/protocol.js" */
import { BoardCall } from "./board_call.js";

/**
 * Takes a member to their board in any of the club's tournaments. One who lingers over a challenge,
 * or over the last tournament, would otherwise forfeit.
 */
export class ClubCall {
  /** What ends the call, for each tournament in which we have a board. @type {Map<string, () => void>} */
  #endings = new Map();

  /** @param {ClubConnection} connection @param {string} club @param {Navigation} navigation @param {string} [here] As for `BoardCall`. */
  constructor(connection, club, navigation, here) {
    /** @param {string} tournament */
    const begin = (tournament) => {
      const call = new BoardCall(navigation, here);
      const stop = connection.follow("tournament", { tournament }, (news) => {
        if (news.type !== "error" && !canWait(news)) call.hear(news);
      });
      this.#endings.set(tournament, () => {
        stop();
        call.close();
        this.#endings.delete(tournament);
      });
    };
    connection.follow("tournaments", { club }, (answer) => {
      if (answer.type === "error") return;
      const codes = answer.tournaments.filter(({ has_board }) => has_board).map(({ code }) => code);
      for (const [code, end] of this.#endings) if (!codes.includes(code)) end();
      for (const code of codes) if (!this.#endings.has(code)) begin(code);
    });
  }

  /** The connection is its owner's to close. */
  close() {
    for (const end of this.#endings.values()) end();
  }
}

/** A game over days can, and one in play is on some other screen. @param {Tournament} tournament */
const canWait = ({ settings, you }) => settings.days || you?.board?.status === "playing";

/** Whether its screens should look out for the club's next one. @param {Tournament} tournament */
export const leavesMemberFree = ({ status, standalone, you }) =>
  status === "over" && !standalone && Boolean(you);
