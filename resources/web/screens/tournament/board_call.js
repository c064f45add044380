/** @import { Tournament } from "../../net/clubs.js" */
/** @import { Navigation } from "../../net/protocol.js" */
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

/** Takes a player to each new board, once, so that Back from it does not lead in again. */
export class BoardCall {
  /** @type {Tournament | undefined} */
  #tournament;
  #rungFor = "";
  #closed = new AbortController();
  #navigation;
  #replace;

  /** @param {Navigation} navigation @param {boolean} replace Back is not to lead to this screen. */
  constructor(navigation, replace) {
    this.#navigation = navigation;
    this.#replace = replace;
    const { signal } = this.#closed;
    document.addEventListener("visibilitychange", () => this.#call(), { signal });
  }

  /** @param {Tournament} tournament */
  hear(tournament) {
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
    if (called || seated || hasBegunOverDays) return;
    if (this.#rungFor !== room) sound("notice");
    this.#rungFor = room;
    // Sitting down would start the clock of someone who is not looking.
    if (document.hidden) document.title = `${tr("Your board is ready")} – ${tr("Gomoku")}`;
    else enterBoard(tournament, room, "resume", this.#navigation, this.#replace);
  }
}
