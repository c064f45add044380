/** @import { ChatLine, Navigation, Plan, Point, Refusal, RoomEvent, State } from "../../net/protocol.js" */
/** @import { Session } from "../../net/session.js" */
import { BACKGROUNDS, Board } from "../../ui/board.js";
import { actionButtons, answerButtons } from "./buttons.js";
import {
  announce,
  askFirst,
  box,
  button,
  element,
  fill,
  form,
  submitButton,
} from "../../ui/dom.js";
import { nameField } from "../../ui/fields.js";
import { invite } from "../../ui/link_dialog.js";
import { Log } from "./log.js";
import { moveName, rules, speaker, summary } from "../../text/names.js";
import { Players } from "./players.js";
import { rename } from "../../net/player.js";
import { Replay } from "../../ui/replay.js";
import { sound } from "../../ui/sound.js";
import { prefer, preferences } from "../../storage.js";
import { otherLanguage, tr } from "../../text/translate.js";
import { newsText, offerText, playedText, statusText } from "../../text/wording.js";

const NOTICE_MS = 8000;
const TICK_MS = 200;
const LEAVE_MS = 1500;

/** The screen of a room that we are in. */
export class Room {
  #header = element("header");
  #status = element("h2", { id: "status" });
  #note = element("p");
  #answers = box("row");
  #actions = box("row");
  #tools = box("row tools");
  #name = nameField(tr("Your name"), "");
  #naming = form(() => this.#giveName(), box("row", this.#name, submitButton(tr("OK"))));
  #notice = { text: "", warns: false, until: 0 };
  /** The game on the board. A finished one stays there until the next starts. */
  #game;
  #wasOurTurn = false;
  #session;
  #state;
  #navigation;
  #reenter;
  #board;
  #players;
  #log;
  #replay;
  #ticks;

  /**
   * @param {Session} session @param {State} state @param {Navigation} navigation
   * @param {(plan: Plan) => void} reenter
   */
  constructor(session, state, navigation, reenter) {
    this.#session = session;
    this.#state = this.#game = state;
    this.#navigation = navigation;
    this.#reenter = reenter;
    this.#board = new Board(
      state.settings.size,
      (point) => this.#play(point),
      () => this.#draw(),
    );
    this.#players = new Players(session);
    this.#log = new Log(session, (moves) => this.#replay.goTo(moves));
    this.#replay = new Replay(() => this.#draw());
    this.#ticks = setInterval(() => this.#tick(), TICK_MS);
    const prompt = box("prompt", box("words", this.#status, this.#note), this.#answers);
    const controls = box("stack", this.#naming, this.#replay.element, this.#actions, this.#tools);
    this.element = box(
      "room",
      this.#header,
      this.#players.element,
      this.#board.element,
      prompt,
      this.#log.element,
      controls,
    );
  }

  get size() {
    return this.#board.size;
  }

  close() {
    clearInterval(this.#ticks);
  }

  /** @param {State} state @param {(RoomEvent | ChatLine | Refusal)[]} news */
  update(state, news) {
    this.#state = state;
    const keepsResult = state.status === "waiting" && this.#game.result && this.#game.game;
    if (!keepsResult) this.#game = state;
    this.#replay.load(this.#game, this.#session.page);
    const before = this.#status.textContent;
    for (const item of news) this.#hear(item);
    const ourTurn = state.turn !== null && state.turn === this.#session.seat;
    if (news.some(({ type }) => type === "over")) sound("over");
    else if (ourTurn && !this.#wasOurTurn) sound("turn");
    else if (news.some(({ type }) => type === "moved")) sound("stone");
    this.#wasOurTurn = ourTurn;
    this.#draw();
    if (this.#status.textContent !== before) announce(this.#status.textContent ?? "");
  }

  /** @param {RoomEvent | ChatLine | Refusal} item */
  #hear(item) {
    const view = { state: this.#state, seat: this.#session.seat };
    if (item.type === "error") return this.#notify(tr(item.message), true);
    if (item.type === "chat") {
      this.#log.countLine();
      // On a phone the chat is out of sight, below the buttons.
      if (item.seat !== null && item.seat === view.seat) return;
      return this.#notify(tr("{} says: {}", speaker(view.state, item), item.text), false);
    }
    if (["moved", "over", "started"].includes(item.type)) this.#notice.text = "";
    if (item.type === "started") document.querySelector("dialog")?.close();
    announce(item.type === "offered" ? offerText(view) : playedText(view, item));
    const text = newsText(view, item);
    if (text) this.#notify(text, false, item.type === "disconnected" ? item.grace_ms : NOTICE_MS);
  }

  /** @param {string} text @param {boolean} warns */
  #notify(text, warns, lasts = NOTICE_MS) {
    this.#notice = { text, warns, until: performance.now() + lasts };
    announce(text);
  }

  #tick() {
    this.#players.tick();
    if (!this.#notice.text || this.#notice.until > performance.now()) return;
    this.#notice.text = "";
    this.#draw();
  }

  /** @param {Point} point */
  #play([x, y]) {
    this.#board.aim = null;
    if (this.#session.seat !== null) this.#session.takeTurn({ type: "move", x, y });
    this.#draw();
  }

  async #giveName() {
    const name = this.#name.value.trim();
    const { seat, entrance } = this.#session;
    if (!name) return;
    entrance.secondName = name;
    const renaming = entrance.second ? undefined : rename(name);
    // Without a key, a name can be given only on entering.
    if (seat === null || !this.#state.players[seat]?.has_key) return this.#session.reconnect();
    const refusal = await renaming;
    if (refusal) this.#session.listener([refusal]);
  }

  #draw() {
    const session = this.#session;
    const state = this.#state;
    const { shown } = this.#replay;
    const ours = session.inside && state.turn === session.seat ? state.ask?.stone : undefined;
    const sent = session.inFlight?.command;
    this.#board.draw(
      this.#game,
      shown,
      ours,
      sent?.type === "move" ? [Number(sent.x), Number(sent.y)] : null,
    );
    this.element.classList.toggle("away", !session.inside && !state.result);
    fill(
      this.#header,
      box(
        "who",
        element("h1", {}, element("small", {}, tr("Room")), " ", state.room),
        element("small", {}, summary(state.settings)),
      ),
      button(tr("Home"), () => this.#navigation.go(""), "quiet"),
      button(
        tr("Invite"),
        () => void invite(session.room, session.page),
        state.status === "waiting" ? "primary" : "",
      ),
    );
    this.#players.draw(state);
    this.#drawPrompt();
    this.#log.draw(state, this.#game, shown);
    this.#naming.hidden =
      !session.inside ||
      (session.seat === null ? session.named : state.players[session.seat]?.name !== "");
    const earlier = session.missedGame || state.last_game;
    fill(
      this.#actions,
      ...actionButtons(session, state),
      // In a new tab, so that we stay in the room.
      earlier &&
        earlier !== this.#game.game &&
        element(
          "a",
          { class: "button", href: `?game=${encodeURIComponent(earlier)}`, target: "_blank" },
          tr("Last game"),
        ),
    );
    this.#drawTools();
  }

  #drawPrompt() {
    const session = this.#session;
    const state = this.#state;
    const view = { state, seat: session.seat };
    const connected = session.inside || state.result;
    const status = session.leaving
      ? tr("Leaving…")
      : connected
        ? statusText(view)
        : tr("Reconnecting…");
    fill(this.#status, status);
    document.title = `${status} – ${tr("Gomoku")}`;
    this.#status.className = session.inside && this.#wasOurTurn ? "ours" : "";

    const { text, warns } = this.#notice;
    const warning = this.#linkWarning() || (warns && text) || offerText(view);
    fill(this.#note, warning || text || this.#advice());
    this.#note.className = warning ? "warning" : "";
    fill(this.#answers, ...this.#promptButtons());
  }

  #promptButtons() {
    const session = this.#session;
    const { room, settings, open_seat } = this.#state;
    const { aim } = this.#board;
    /** @param {string} label @param {Omit<Plan, "room">} plan */
    const wayIn = (label, plan, look = "") => [
      button(label, () => this.#reenter({ ...plan, room }), look),
    ];
    if (session.problem) return wayIn(tr("Open the room anew"), { intent: "play", settings });
    if (aim)
      return [
        button(tr("Play {}", moveName(aim, settings.size)), () => this.#play(aim), "primary"),
      ];
    if (session.inside && open_seat && session.seat === null)
      return wayIn(tr("Take the free seat"), { intent: "join" }, "primary");
    if (session.maySitTwice)
      return wayIn(tr("Sit as a second player"), { intent: "join", second: true });
    return answerButtons(session, this.#state);
  }

  #linkWarning() {
    const session = this.#session;
    if (session.problem) return tr("The players have left, and the room is closed.");
    if (session.leaving && session.isPlaying)
      return tr("The relay has not confirmed it yet. Until it does, the seat is yours.");
    if (session.inside) return "";
    if (this.#state.result) return tr("Reconnecting…");
    return session.seat !== null && session.isRunning(session.seat)
      ? tr("The connection was lost, and your clock is still running.")
      : tr("The connection was lost. The game goes on when it is back.");
  }

  #advice() {
    const session = this.#session;
    const { status, settings } = this.#state;
    if (this.#board.aim) return tr("Tap the point again to play it.");
    if (session.missedGame) return tr("The game that you last saw here is over.");
    if (session.seat === null) return tr("You are watching.");
    if (session.maySitTwice) return tr("You already have a seat in this room.");
    if (status === "waiting" && this.#state.players.every(Boolean)) return "";
    if (status === "waiting" && session.entrance.openedByLink)
      return tr("This room was not open, so you have opened it, with the usual settings.");
    if (status === "waiting") return tr("Invite a friend: the link works in any browser.");
    if (status === "over") return "";
    if (settings.days && !this.#wasOurTurn)
      return tr("You can close this page. Home lists the game, and says when it is your turn.");
    return rules()[settings.rule][1];
  }

  #drawTools() {
    const change = (/** @type {() => Parameters<typeof prefer>[0]} */ changes) => () => {
      prefer(changes());
      this.#draw();
    };
    const toggle = (/** @type {string} */ label, /** @type {"numbers" | "sound"} */ key) => {
      const made = button(
        label,
        change(() => ({ [key]: !preferences[key] })),
        preferences[key] ? "selected" : "quiet",
      );
      made.setAttribute("aria-pressed", String(preferences[key]));
      return made;
    };
    fill(
      this.#tools,
      button(
        tr("Background"),
        change(() => ({ background: (preferences.background + 1) % BACKGROUNDS })),
        "quiet",
      ),
      toggle(tr("Numbers"), "numbers"),
      toggle(tr("Sound"), "sound"),
      button(otherLanguage(), this.#navigation.switchLanguage, "quiet"),
      button(tr("Leave"), () => this.#leave(), "quiet"),
    );
  }

  #leave() {
    const session = this.#session;
    const leave = () => {
      session.leave();
      // With no game to resign, a stalled link is not worth waiting for.
      if (!session.isPlaying) setTimeout(() => session.stopLeaving(), LEAVE_MS);
    };
    if (session.isPlaying) askFirst(tr("Leaving gives this game up. Leave?"), tr("Leave"), leave);
    else leave();
  }
}
