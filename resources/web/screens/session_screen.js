/** @import { Navigation, Plan, Screen } from "../net/protocol.js" */
/** @import { Match } from "./tournament/match.js" */
import { load } from "../load.js";
import { GONE } from "../net/entrance.js";
import { Session } from "../net/session.js";
import { entryScreen } from "./entry.js";
import { followMatch, ownerControl } from "./owner.js";
import { Room } from "./room/room.js";
import { box, keepingFocus } from "../ui/dom.js";
import { closeOverlays } from "../ui/overlays.js";

/** Shows a session: getting in, the room, or what became of it. Keeps the address true. */
export class SessionScreen {
  element = box("");
  /** @type {Screen | undefined} */
  #screen;
  /** @type {Promise<Match | undefined> | undefined} */
  #loadingMatch;
  /** @type {Match | undefined} */
  #match;
  #session;
  #navigation;

  /** @param {Plan | Session} plan @param {Navigation} navigation */
  constructor(plan, navigation) {
    this.#navigation = navigation;
    this.#session = this.#begin(plan);
    this.redraw();
  }

  close() {
    this.#session.end();
    this.#screen?.close?.();
    this.#keepMatch(false);
  }

  redraw() {
    this.#show({ element: box("") });
    this.#draw([]);
  }

  /** @param {Plan | Session} plan */
  #begin(plan) {
    const session = plan instanceof Session ? plan : new Session(plan);
    session.listener = this.#draw;
    return session;
  }

  #reenter = (/** @type {Plan} */ plan) => {
    this.#session.end();
    this.#keepMatch(false);
    this.#session = this.#begin(plan);
    this.redraw();
  };

  /** @param {boolean} wanted */
  #keepMatch(wanted) {
    const session = this.#session;
    if (wanted === Boolean(this.#loadingMatch)) return;
    this.#match?.close();
    this.#match = undefined;
    const loading = wanted ? followMatch(session.owner, session.room, this.#navigation) : undefined;
    this.#loadingMatch = loading;
    void loading?.then((match) => {
      if (loading !== this.#loadingMatch) return match?.close();
      this.#match = match;
      // Drawing it again would take away a game that is shown in place of the room.
      if (match) match.listener = () => session.inside && session.listener([]);
    });
  }

  /** @param {Screen} next */
  #show(next) {
    void closeOverlays();
    this.#screen?.close?.();
    this.#screen = next;
    keepingFocus(this.element, () => this.element.replaceChildren(next.element));
  }

  /** @type {Session["listener"]} */
  #draw = (news) => {
    const session = this.#session;
    const { state, seat, problem } = session;
    // Replaced, so that Back does not lead into the room again.
    if (session.left) return void this.#navigation.go("", { replace: true });
    // After a forfeit, or a result that the organiser entered, the tournament has the news.
    if (problem?.code === "room_closed" && state?.policy?.tournament && !state.result)
      return ownerControl(state.policy, this.#navigation).press();
    // During our own game it has nothing to say, and a class's connections are limited.
    const isIdle = Boolean(problem || (state && !session.isPlaying));
    this.#keepMatch(Boolean(session.owner.club) && isIdle);
    // Whoever is looking at a finished game is not interrupted when its room closes.
    const closed = state?.result && ["room_closed", "no_such_room"].includes(problem?.code ?? "");
    if (!state || (problem && !closed)) return this.#showOutside();

    const address = `?room=${encodeURIComponent(state.room)}${seat === null ? "&watch" : ""}`;
    const seatedIn = seat === null ? "" : state.room;
    if (location.search !== address || history.state?.seatedIn !== seatedIn)
      history.replaceState({ ...history.state, seatedIn }, "", address);
    // A room that is opened anew under the same code may have another board.
    const room =
      this.#screen instanceof Room && this.#screen.size === state.settings.size
        ? this.#screen
        : new Room(session, state, this.#navigation, this.#reenter);
    if (room !== this.#screen) this.#show(room);
    room.update(this.#match?.withAbsentPlayers(state) ?? state, news, this.#match);
  };

  #showOutside() {
    const session = this.#session;
    const screen = entryScreen(session, this.#navigation, this.#reenter);
    this.#show(screen);
    if (![...GONE, "taken_over", "replaced"].includes(session.problem?.code ?? "")) return;
    // The game, if there was one, says more than the refusal does.
    void load(import("./ending.js"))
      .then((it) => it?.endingScreen(session, this.#navigation, this.#reenter))
      .then((ending) => ending && this.#screen === screen && this.#show(ending))
      .catch(() => {});
  }
}
