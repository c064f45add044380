/** @import { ChatLine, Point, Refusal, RoomEvent, State } from "../../net/protocol.js" */
/** @import { Session } from "../../net/session.js" */
import { BACKGROUNDS, Board } from "../../ui/board.js";
import { actionButtons, answerButtons, askFirst } from "./buttons.js";
import { announce, box, button, element, fill, form, submitButton } from "../../ui/dom.js";
import { nameField } from "../../ui/fields.js";
import { invite } from "./invite.js";
import { Log } from "./log.js";
import { moveName, rules, speaker, summary } from "../../text/names.js";
import { Players } from "./players.js";
import { replayBar } from "./replay.js";
import { sound } from "../../ui/sound.js";
import { prefer, preferences } from "../../storage.js";
import { otherLanguage, tr } from "../../text/translate.js";
import { newsText, offerText, playedText, statusText } from "../../text/wording.js";

const NOTICE_MS = 8000;
const TICK_MS = 200;

/** A room that we are in, or have been in. */
export class Room {
  #header = element("header");
  #status = element("h2", { id: "status" });
  #note = element("p");
  #answers = box("row");
  #actions = box("row");
  #tools = box("row tools");
  #naming = form(
    () => this.#session.reenter(),
    box("row", nameField(tr("Your name")), submitButton(tr("OK"))),
  );
  #notice = { text: "", warns: false, until: 0 };
  /** How far back we have stepped in a finished game. */
  #stepsBack = 0;
  #wasOurTurn = false;
  #session;
  #state;
  #outside;
  #board;
  #players;
  #log;
  #replay;
  #ticks;

  /** @param {Session} session @param {State} state @param {{ goHome(): void, switchLanguage(): void }} outside */
  constructor(session, state, outside) {
    this.#session = session;
    this.#state = state;
    this.#outside = outside;
    this.#board = new Board(
      state.settings.size,
      (point) => this.#play(point),
      () => this.#draw(),
    );
    this.#players = new Players(session);
    this.#log = new Log(session, (moves) => this.#go(() => moves));
    this.#replay = replayBar(
      () => this.#state,
      (step) => this.#go(step),
    );
    this.#ticks = setInterval(() => this.#tick(), TICK_MS);
    const prompt = box("prompt", box("words", this.#status, this.#note), this.#answers);
    const controls = box("stack", this.#naming, this.#replay, this.#actions, this.#tools);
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
    if (!state.result) this.#stepsBack = 0;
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

  /** @param {(shown: number) => number} step */
  #go(step) {
    const { result, moves, settings } = this.#state;
    if (!result) return;
    const shown = Math.min(
      Math.max(step(moves.length - this.#stepsBack), Math.min(1, moves.length)),
      moves.length,
    );
    this.#stepsBack = moves.length - shown;
    announce(shown > 0 ? `${shown}. ${moveName(moves[shown - 1], settings.size)}` : "");
    this.#draw();
  }

  #draw() {
    const session = this.#session;
    const state = this.#state;
    const shown = state.moves.length - this.#stepsBack;
    const ours = session.inside && state.turn === session.seat ? state.ask?.stone : undefined;
    const sent = session.inFlight?.command;
    this.#board.draw(
      state,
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
      button(
        tr("Invite"),
        () => void invite(session.room, session.page),
        state.status === "waiting" ? "primary" : "",
      ),
    );
    this.#players.draw(state);
    this.#drawPrompt();
    this.#log.draw(state, shown);
    this.#naming.hidden =
      !session.inside ||
      (session.seat === null ? session.named : state.players[session.seat]?.name !== "");
    this.#replay.hidden = !state.sgf;
    fill(this.#actions, ...actionButtons(session, state));
    this.#drawTools();
  }

  #drawPrompt() {
    const session = this.#session;
    const state = this.#state;
    const view = { state, seat: session.seat };
    const status =
      session.inside || state.result
        ? statusText(view)
        : session.problem
          ? tr("Not connected")
          : tr("Reconnecting…");
    fill(this.#status, status);
    document.title = `${status} – ${tr("Gomoku")}`;
    this.#status.className = session.inside && this.#wasOurTurn ? "ours" : "";

    const { text, warns } = this.#notice;
    const closed =
      state.result && ["room_closed", "no_such_room"].includes(session.problem?.code ?? "");
    const problem = closed
      ? tr("The players have left, and the room is closed.")
      : session.problem && tr(session.problem.message);
    const warning = problem || (warns && text) || offerText(view);
    fill(this.#note, warning || text || this.#advice());
    this.#note.className = warning ? "warning" : "";

    const { aim } = this.#board;
    const again = () =>
      session.reenter({
        ...session.plan,
        intent: session.seat === null ? "watch" : closed ? "play" : "join",
      });
    if (session.problem)
      fill(this.#answers, button(closed ? tr("Open the room") : tr("Try again"), again));
    else if (aim)
      fill(
        this.#answers,
        button(tr("Play {}", moveName(aim, state.settings.size)), () => this.#play(aim), "primary"),
      );
    else fill(this.#answers, ...answerButtons(session, state));
  }

  #advice() {
    if (!this.#session.inside && this.#state.result) return tr("Reconnecting…");
    if (!this.#session.inside)
      return tr("The connection was lost. The game goes on when it is back.");
    if (this.#board.aim) return tr("Tap the point again to play it.");
    if (this.#session.seat === null) return tr("You are watching.");
    if (this.#state.status === "waiting")
      return tr("Invite a friend: the link works in any browser.");
    return this.#state.result ? "" : rules()[this.#state.settings.rule][1];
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
      button(otherLanguage(), this.#outside.switchLanguage, "quiet"),
      button(tr("Leave"), () => this.#leave(), "quiet"),
    );
  }

  #leave() {
    const leave = () => {
      this.#session.leave();
      this.#outside.goHome();
    };
    if (this.#session.may("resign"))
      askFirst(tr("Leaving gives this game up. Leave?"), tr("Leave"), leave);
    else leave();
  }
}
