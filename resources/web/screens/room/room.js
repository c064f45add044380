/** @import { ChatLine, Navigation, Plan, Point, Refusal, RoomEvent, State } from "../../net/protocol.js" */
/** @import { Session } from "../../net/session.js" */
/** @import { MaybeControl } from "../../ui/button_row.js" */
/** @import { Match } from "../tournament/match.js" */
/** @import { Context } from "./controls.js" */
import { ownStep } from "../../turn.js";
import { aimControls } from "../../ui/aim_controls.js";
import { Board } from "../../ui/board.js";
import { announce, box, button, element, fill, setTitle } from "../../ui/dom.js";
import { GameLayout } from "../../ui/game_layout.js";
import { MoveList } from "../../ui/move_list.js";
import { closeOverlays } from "../../ui/overlays.js";
import { playerCard } from "../../ui/player_card.js";
import { Replay } from "../../ui/replay.js";
import { sound } from "../../ui/sound.js";
import { reviewControl } from "../review_control.js";
import { ChatView } from "./chat_view.js";
import { Commands } from "./commands.js";
import { besideMessage, inMenu, inToolbar } from "./controls.js";
import { Menu } from "./menu.js";
import { Messages } from "./messages.js";
import { OpeningControls } from "./opening_controls.js";
import { Panel } from "../../ui/panel.js";
import { dotted, matchName, moveName, pointsText, summary } from "../../text/names.js";
import { notesText } from "../../text/opening_wording.js";
import { openingName } from "../../text/openings.js";
import { tr } from "../../text/translate.js";
import { barrierText, statusText } from "../../text/wording.js";

const TICK_MS = 200;

/** The screen of a room that we are in. */
export class Room {
  #wasOurTurn = false;
  #ticks = setInterval(() => this.#drawTimes(), TICK_MS);
  #redraw = () => this.#draw();
  #redrawIfShown = () => void (this.element.isConnected && this.#draw());
  #menu = new Menu(this.#redraw);
  #moves = new MoveList((moves, tapped) => {
    this.#context.replay.goTo(moves);
    if (tapped) this.#movesPanel.close();
  });
  #movesPanel = new Panel("moves-panel", tr("Moves"), this.#redraw, this.#moves.element);
  /** @type {Context} */
  #context;
  #board;
  #chat;
  #opening;
  #messages;
  #layout;

  /**
   * @param {Session} session @param {State} state @param {Navigation} navigation
   * @param {(plan: Plan) => void} reenter
   */
  constructor(session, state, navigation, reenter) {
    const commands = new Commands(session, state);
    const replay = new Replay(state, this.#redraw);
    this.#context = { session, state, commands, replay, navigation, reenter };
    this.#board = new Board(state.settings.size, (point) => this.#play(point), this.#redraw);
    this.#chat = new ChatView(session, this.#redraw);
    this.#opening = new OpeningControls(session, this.#redraw);
    this.#messages = new Messages(session, this.#opening.draft);
    this.#layout = new GameLayout(this.#board.element, {
      inStatus: this.#opening.number,
      inMessage: commands.level,
      inFoot: this.#chat.latest,
      panels: [this.#movesPanel.element, this.#chat.panel.element],
    });
    this.element = this.#layout.element;
  }

  get size() {
    return this.#board.size;
  }

  close() {
    clearInterval(this.#ticks);
  }

  /** @param {State} state @param {(RoomEvent | ChatLine | Refusal)[]} news @param {Match} [match] */
  update(state, news, match) {
    const { session, commands, replay } = this.#context;
    const heard = (/** @type {string} */ type) => news.some((item) => item.type === type);
    const ourTurn = state.turn !== null && state.turn === session.seat;
    const turnCame = ourTurn && !this.#wasOurTurn;
    const before = this.#layout.status.textContent;
    this.#wasOurTurn = ourTurn;
    this.#context.state = state;
    this.#messages.match = match;
    commands.update(state);
    this.#opening.draft.follow({ state, seat: session.seat });
    // A finished game stays on the board until the next starts.
    const keepsResult = state.status === "waiting" && replay.game.result && replay.game.game;
    if (!keepsResult) replay.load(state, turnCame || heard("over") || heard("undone"));
    for (const item of news) this.#messages.hear(state, item);
    // A clock may now be running, so the board must be in sight, unless something is being typed.
    if (heard("started") && !document.activeElement?.matches("input:read-write"))
      void closeOverlays();
    if (heard("over")) sound("over");
    else if (turnCame) sound("turn");
    else if (heard("moved")) sound("stone");
    else if (heard("offered") || (heard("chat") && !this.#chat.panel.isInSight)) sound("notice");
    this.#draw();
    const status = this.#layout.status.textContent ?? "";
    if (status !== before) announce(status);
  }

  /** @param {Point} point */
  #play([x, y]) {
    const { session, state, replay } = this.#context;
    this.#board.aim = null;
    if (!replay.isLatest) {
      if (state.turn !== null) replay.goTo(Infinity);
    } else if (this.#opening.draft.isOpen) {
      this.#mark([x, y]);
    } else if (session.seat !== null && state.turn !== null) {
      session.takeTurn({ type: this.#selects ? "select" : "move", x, y });
    }
    this.#draw();
  }

  /** @param {Point} point */
  #mark(point) {
    const { draft } = this.#opening;
    if (this.#context.session.inFlight) return;
    draft.toggle(point);
    const marked = pointsText(draft.points, this.size) || tr("None");
    announce(draft.problem || tr("Proposed: {}", marked));
  }

  get #selects() {
    const { session, state } = this.#context;
    return ownStep({ state, seat: session.seat }) === "selection";
  }

  get #notes() {
    const { replay } = this.#context;
    return replay.isLatest ? "" : notesText(replay.game, replay.shown);
  }

  #draw() {
    const context = this.#context;
    const { session, state, replay } = context;
    const layout = this.#layout;
    const playable = session.inside && state.turn === session.seat && replay.isLatest;
    const sent = session.inFlight?.command;
    const { draft } = this.#opening;
    const stone = draft.isOpen || this.#selects ? "black" : state.ask?.stone;
    this.#board.draw(replay.game, replay.shown, {
      ours: playable ? stone : undefined,
      sent: sent && "x" in sent ? [Number(sent.x), Number(sent.y)] : null,
      hint: session.hint?.points,
      draft: draft.isOpen && replay.isLatest ? draft : undefined,
    });
    this.element.classList.toggle("away", !session.inside && !state.result);
    this.element.classList.toggle("covered", this.#movesPanel.isOpen || this.#chat.panel.isOpen);
    this.#moves.draw(replay.game, replay.shown);
    this.#movesPanel.showButtons();
    this.#chat.draw(state);
    this.#drawStatus();
    this.#drawTimes();
    const pressing = this.#notes !== "" || this.#messages.arePressing(state);
    layout.messageButtons.show(...besideMessage(context, pressing));
    this.#drawToolbar();
  }

  /** All that changes as time passes. */
  #drawTimes() {
    const { session, state } = this.#context;
    const cards = state.players.map(
      (player, seat) =>
        (player || state.status === "waiting") &&
        playerCard({ state, seat: session.seat }, seat, {
          clock: state.clocks && session.timeLeft(seat),
          grace: state.status === "playing" ? session.graceLeft(seat) : undefined,
        }),
    );
    fill(this.#layout.players, ...cards);
    fill(this.#layout.message, ...this.#messages.lines(state, this.#notes));
  }

  #drawStatus() {
    const { session, state, commands, replay, navigation } = this.#context;
    // A club's room has no rematch to wait for.
    const seat = session.inside && session.seat !== null && !session.owner.club ? state.room : "";
    const { status, statusButtons } = this.#layout;
    const text = session.leaving
      ? tr("Leaving…")
      : session.inside || state.result
        ? statusText({ state, seat: session.seat })
        : tr("Reconnecting…");
    setTitle(text);
    const { aim } = this.#board;
    const barrier = aim ? barrierText(state, aim) : "";
    // A side is not chosen by an earlier position.
    const choices = replay.isLatest ? commands.choices() : [];
    fill(status, barrier || (state.status !== "waiting" && replay.text) || text);
    status.classList.toggle("warning", barrier !== "");
    status.classList.toggle("ours", !barrier && session.inside && this.#wasOurTurn);
    status.classList.toggle("won", Boolean(state.result) && state.result?.winner === session.seat);
    // The buttons need the whole row, and the message says what they are for.
    status.classList.toggle("unseen", choices.length > 0);
    statusButtons.show(
      ...(aim ? this.#aimControls(aim, barrier !== "") : choices),
      ...this.#opening.controls(state, replay.isLatest),
      ...commands.actions("start"),
      !state.may?.includes("start") &&
        reviewControl(replay.game, navigation, this.#redrawIfShown, seat),
      state.turn !== null &&
        !replay.isLatest && { ...replay.step("last"), label: tr("Back to the game"), look: "" },
    );
  }

  /** @param {Point} aim @param {boolean} closed @returns {MaybeControl[]} */
  #aimControls(aim, closed) {
    const cancel = () => {
      this.#board.aim = null;
      this.#draw();
    };
    const name = moveName(aim, this.size);
    const label = this.#selects ? tr("Keep {}", name) : tr("Play {}", name);
    return aimControls(closed ? "" : label, () => this.#play(aim), cancel);
  }

  #drawToolbar() {
    const context = this.#context;
    const { session, state, navigation } = context;
    const title = matchName(session.owner) || `${tr("Room")} ${state.room}`;
    const details = dotted(
      openingName(context.replay.game),
      summary(state.settings),
      session.spectators > 0 && tr("{} watching", session.spectators),
    );
    fill(
      this.#layout.header,
      box("who", element("h1", {}, title), element("small", {}, details)),
      button(tr("Home"), () => navigation.go(""), "quiet wide-only"),
    );
    const chat = this.#chat.panel;
    this.#layout.toolbar.show(
      {
        id: "menu",
        label: tr("Menu"),
        icon: "menu",
        look: "end",
        press: () => this.#menu.open(title, details),
      },
      ...inToolbar(context),
      {
        id: "chat",
        label: tr("Chat"),
        icon: "chat",
        look: `end narrow-only${chat.isOpen ? " selected" : ""}`,
        count: this.#chat.unread,
        press: () => (chat.isOpen ? chat.close() : this.#openChat()),
      },
    );
    if (!this.#menu.isOpen) return;
    const press = () => {
      this.#open(this.#movesPanel);
      this.#moves.scrollToShown();
      this.#moves.element.focus();
    };
    this.#menu.draw(
      ...inMenu(context, { id: "moves", label: tr("Moves"), look: "narrow-only", press }),
    );
  }

  #openChat() {
    this.#open(this.#chat.panel);
    this.#chat.focusField();
  }

  /** @param {Panel} panel */
  #open(panel) {
    this.#movesPanel.close();
    this.#chat.panel.close();
    panel.open();
  }
}
