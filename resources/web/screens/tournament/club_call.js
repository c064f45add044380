/** @import { ClubConnection } from "../../net/club_connection.js" */
/** @import { Tournament } from "../../net/clubs.js" */
/** @import { Navigation } from "../../net/protocol.js" */
import { BoardCall } from "./board_call.js";

/**
 * Takes a member to their board in any of the club's tournaments. One who lingers over a challenge,
 * or over the last tournament, would otherwise forfeit.
 */
export class ClubCall {
  /** The tournament in which we have a board. @type {string | undefined} */
  #followed;
  #stop = () => {};
  #call;

  /** @param {ClubConnection} connection @param {string} club @param {Navigation} navigation @param {string} [here] As for `BoardCall`. */
  constructor(connection, club, navigation, here) {
    this.#call = new BoardCall(navigation, here);
    connection.follow("tournaments", { club }, (answer) => {
      if (answer.type === "error") return;
      const tournament = answer.tournaments.find(({ has_board }) => has_board)?.code;
      // The last one is followed on, so that the call learns when its board is decided.
      if (!tournament || tournament === this.#followed) return;
      this.#followed = tournament;
      this.#stop();
      this.#stop = connection.follow("tournament", { tournament }, (news) => {
        if (news.type !== "error" && !canWait(news)) this.#call.hear(news);
      });
    });
  }

  /** The connection is its owner's to close. */
  close() {
    this.#call.close();
  }
}

/** A game over days can, and one in play is on some other screen. @param {Tournament} tournament */
const canWait = ({ settings, you }) => settings.days || you?.board?.status === "playing";

/** Whether its screens should look out for the club's next one. @param {Tournament} tournament */
export const leavesMemberFree = ({ status, standalone, you }) =>
  status === "over" && !standalone && Boolean(you);
