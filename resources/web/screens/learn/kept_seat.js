/** @import { Navigation } from "../../net/protocol.js" */
import { Session } from "../../net/session.js";
import { sound } from "../../ui/sound.js";
import { offerText } from "../../text/wording.js";

/**
 * Stays in a room while its last game is reviewed, so that the opponent does not think we have
 * gone. It tells of a rematch offer, and leads back when a game starts.
 */
export class KeptSeat {
  #session;
  #navigation;

  /** @param {string} room @param {Navigation} navigation @param {() => void} changed */
  constructor(room, navigation, changed) {
    this.#navigation = navigation;
    this.#session = new Session({ intent: "resume", room });
    this.#session.listener = (news) => {
      if (this.#session.isPlaying) return this.returnToRoom();
      if (news.some(({ type }) => type === "offered")) sound("notice");
      changed();
    };
  }

  get offer() {
    const { state, seat, inside } = this.#session;
    return state && inside && state.offer?.from !== seat ? offerText({ state, seat }) : "";
  }

  returnToRoom() {
    const address = `?room=${encodeURIComponent(this.#session.room)}`;
    this.close();
    if (history.state?.previous === address) this.#navigation.back();
    else this.#navigation.go(address, { replace: true });
  }

  close() {
    this.#session.end();
  }
}
