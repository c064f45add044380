/** @import { Tournament } from "../../net/clubs.js" */
/** @import { Navigation } from "../../net/protocol.js" */
import { setTitle } from "../../ui/dom.js";
import { sound } from "../../ui/sound.js";
import { noteVisit, visitTo } from "../../storage.js";
import { tr } from "../../text/translate.js";

/**
 * @param {Tournament} tournament @param {string} room @param {"resume" | "watch"} intent
 * @param {Navigation} navigation
 */
export function enterBoard({ code, club }, room, intent, navigation, replace = false) {
  // The way back must be known even if the room has closed meanwhile.
  noteVisit("localStorage", room, { club, tournament: code });
  if (intent === "resume") noteVisit("sessionStorage", room, { called: true });
  navigation.enter({ intent, room }, { replace });
}

/** The room of our game that has not begun, and who sits there. @param {Tournament | undefined} tournament */
function waitingBoard(tournament) {
  const { room, present = [] } = tournament?.you?.board ?? {};
  const seat = tournament?.you?.board?.members.indexOf(tournament.you.member) ?? 0;
  return { room, isAwaited: present[1 - seat] };
}

/**
 * Takes a player to each new board once, so that Back from it does not lead in again; and once
 * more if their opponent then sits down, since they could otherwise forfeit without noticing.
 */
export class BoardCall {
  /** @type {Tournament | undefined} */
  #tournament;
  #rungFor = "";
  /** @type {string | undefined} */
  #recalledTo;
  #closed = new AbortController();
  #navigation;
  #here;

  /**
   * @param {Navigation} navigation
   * @param {string} [here] The room in sight, or empty for a finished game. The board takes its place in the history.
   */
  constructor(navigation, here) {
    this.#navigation = navigation;
    this.#here = here;
    const { signal } = this.#closed;
    document.addEventListener("visibilitychange", () => this.#call(), { signal });
  }

  /** @param {Tournament} tournament */
  hear(tournament) {
    const [before, now] = [this.#tournament, tournament].map(waitingBoard);
    if (
      before.room === now.room &&
      before.isAwaited === false &&
      now.isAwaited &&
      now.room !== this.#here
    )
      this.#recalledTo = now.room;
    this.#tournament = tournament;
    this.#call();
  }

  close() {
    this.#closed.abort();
  }

  #call() {
    const tournament = this.#tournament;
    const { room, points, real_board } = tournament?.you?.board ?? {};
    if (!tournament || !room || points || real_board) return;
    const { called, seated } = visitTo("sessionStorage", room);
    const hasBegunOverDays = tournament.settings.days && visitTo("localStorage", room).seated;
    if ((called || seated || hasBegunOverDays) && this.#recalledTo !== room) return;
    if (this.#rungFor !== room) sound("notice");
    this.#rungFor = room;
    // Sitting down would start the clock of someone who is not looking.
    if (document.hidden) return setTitle(tr("Your board is ready"));
    this.#recalledTo = undefined;
    enterBoard(tournament, room, "resume", this.#navigation, this.#here !== undefined);
  }
}
