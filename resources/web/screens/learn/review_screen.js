/** @import { Appraisal } from "../../net/learning.js" */
/** @import { Navigation, Point, View } from "../../net/protocol.js" */
/** @import { MaybeControl } from "../../ui/button_row.js" */
/** @import { Match } from "../tournament/match.js" */
import { LearningConnection } from "../../net/learning_connection.js";
import { ButtonRow, control } from "../../ui/button_row.js";
import { box, element, fill } from "../../ui/dom.js";
import { MoveList } from "../../ui/move_list.js";
import { offlineNotice } from "../../ui/offline_notice.js";
import { Replay } from "../../ui/replay.js";
import { shareControl } from "../../ui/share_game.js";
import { drawFinished, leaveControl, replayNote } from "../game.js";
import { followMatch, ownerControl } from "../owner.js";
import { Diagram } from "./diagram.js";
import { Exploration } from "./exploration.js";
import { appraisalTitle, ExplorationView } from "./exploration_view.js";
import { GameReview } from "./game_review.js";
import { KeptSeat } from "./kept_seat.js";
import { MistakeList } from "./mistake_list.js";
import { Playback } from "./playback.js";
import { dueAddress } from "./rated_puzzles.js";
import { ReviewGraph } from "./review_graph.js";
import { keepAddress, pointsField, pointsIn, queryTail, setupAt, setupFields } from "./setup.js";
import { sentence, StudyLayout } from "./study_layout.js";
import { preferences, visitTo } from "../../storage.js";
import { dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** A finished game, with its review once that comes. The address holds the move and the variation. */
export class ReviewScreen {
  /** Until the reader chooses a move or a line, the board follows the review's turning point. */
  #hasChosen = false;
  /** @type {ExplorationView | undefined} */
  #variation;
  /** @type {Match | undefined} */
  #match;
  #redraw = () => this.#draw();
  #goTo = (/** @type {number} */ moves) => this.#replay.goTo(moves);
  #playback = new Playback(() => {
    this.#hasChosen = true;
    this.#draw();
  });
  #mistakes = new MistakeList(this.#goTo, this.#redraw);
  #moves = new MoveList(this.#goTo);
  #strip = box("strip");
  #stripButtons = new ButtonRow();
  #view;
  #navigation;
  #connection;
  #replay;
  #review;
  #graph;
  #diagram;
  #layout;
  #result;
  #room;
  #seat;

  /** @param {View & { finished?: number }} view @param {Map<string, string>} query @param {Navigation} navigation */
  constructor(view, query, navigation) {
    const { state } = view;
    const { game = "", policy = {}, settings } = state;
    this.#view = view;
    this.#navigation = navigation;
    this.#connection = new LearningConnection(game);
    this.#replay = new Replay(state, () => this.#moved());
    this.#review = new GameReview(this.#connection, game, () => this.#hear());
    this.#graph = new ReviewGraph(this.#review, state.moves.length, this.#goTo);
    this.#diagram = new Diagram(settings.size, (point) => this.#play(point), this.#redraw);
    const panels = [this.#mistakes.panel.element, box("panel game-moves", this.#moves.element)];
    const notice = offlineNotice(this.#connection);
    const board = this.#diagram.element;
    this.#layout = new StudyLayout("review", board, notice, this.#strip, ...panels);
    this.element = this.#layout.element;
    const parts = { element: this.element, header: element("header"), players: box("players") };
    fill(this.#layout.head, parts.header, parts.players);
    this.#result = drawFinished(view, parts);

    // A shared link may name a seat too, which is not this tab's.
    const room = query.get("seat") ?? "";
    this.#room = visitTo("sessionStorage", room).seated ? room : "";
    this.#seat = this.#room ? new KeptSeat(room, navigation, this.#redraw) : undefined;
    // A player may be looking at a game when the next round starts.
    if (policy.club) void followMatch(policy, "", navigation).then((it) => this.#follow(it));
    if (state.order?.length === 3)
      this.#review.refusal = tr("Only games for two players can be reviewed.");
    else if (state.moves.length > 0) this.#review.start();

    const move = Math.round(Number(query.get("move")));
    if (move) this.#goTo(move);
    const line = pointsIn(query.get("line"), settings.size);
    if (line.length > 0 && !this.#review.refusal) this.#explore(line);
    this.#draw();
  }

  close() {
    this.#playback.stop();
    for (const part of [this.#variation, this.#review, this.#connection, this.#seat, this.#match])
      part?.close();
  }

  /** @param {Match | undefined} match */
  #follow(match) {
    if (this.#connection.isClosed) return match?.close();
    this.#match = match;
    if (match) match.listener = this.#redraw;
  }

  #hear() {
    const { turning_point = Infinity, turning_text } = this.#review.latest ?? {};
    if (turning_text && !this.#hasChosen) this.#replay.seek(turning_point + 1);
    this.#draw();
  }

  #moved() {
    this.#hasChosen = true;
    this.#playback.stop();
    this.#variation?.close();
    this.#variation = undefined;
    this.#draw();
  }

  get #mayExplore() {
    const isWon = this.#replay.isLatest && this.#view.state.result?.line;
    return this.#review.hasGraph && !isWon;
  }

  /** @param {Point} point */
  #play(point) {
    if (this.#variation) return this.#variation.play(point);
    if (this.#playback.line) return this.#playback.dismiss();
    if (!this.#mayExplore || this.#diagram.hasStone(point)) return;
    this.#explore([point]);
    this.#draw();
  }

  /** @param {Point[]} moves */
  #explore(moves) {
    const setup = setupAt(this.#view.state, this.#replay.shown);
    const exploration = new Exploration(this.#connection, setup, moves, this.#redraw);
    this.#hasChosen = true;
    this.#variation = new ExplorationView(exploration, this.#diagram, this.#layout, this.#redraw);
  }

  #retry() {
    const { state } = this.#view;
    const level = state.players.find((player) => player?.level)?.level ?? preferences.level;
    const before = setupFields(setupAt(state, this.#replay.shown - 1));
    const settings = { ...before, computers: 1, level, opener: /** @type {const} */ ("creator") };
    this.#navigation.enter({ intent: "create", settings });
  }

  #draw() {
    if (this.#connection.isClosed) return;
    const { state } = this.#view;
    const { shown, isLatest } = this.#replay;
    const { size } = state.settings;
    const variation = this.#variation;
    const offer = this.#seat?.offer ?? "";
    const line = variation && pointsField(variation.moves, size);
    const move = (!isLatest || this.#review.latest?.turning_point !== undefined) && shown;
    if (this.#hasChosen && !this.#graph.isDragged)
      keepAddress(`?game=${state.game}${queryTail({ seat: this.#room, move, line })}`);
    if (variation) variation.draw(offer);
    else this.#drawGame(offer);
    this.#drawStrip();
    this.#mistakes.draw(this.#review, size, shown);
    this.#moves.draw(state, shown);
    this.element.classList.toggle("covered", this.#mistakes.panel.isOpen);
    const toRoom = () => this.#seat?.returnToRoom();
    this.#layout.side.show(offer && control("room", tr("Answer"), toRoom, { look: "primary" }));
    this.#layout.toolbar.show(leaveControl(this.#navigation), ...this.#steps());
  }

  /** @param {string} offer */
  #drawGame(offer) {
    const { state } = this.#view;
    const replay = this.#replay;
    const { moves, latest, hasGraph, refusal, mayAskAgain } = this.#review;
    const appraisal = /** @type {Appraisal | undefined} */ (moves[replay.shown - 1]);
    const flaw = appraisal?.flaw;
    const { line } = this.#playback;
    const mayExplore = this.#mayExplore && !line;
    this.#diagram.draw(
      state,
      {
        ours: mayExplore ? setupAt(state, replay.shown).to_move : undefined,
        oneTap: true,
        line,
        cause: line ? line.cause : flaw?.causes[0],
      },
      replay.shown - (line?.id === "better" ? 1 : 0),
    );
    const isTurning = replay.shown - 1 === latest?.turning_point;
    const title = appraisal && flaw && appraisalTitle(appraisal, state.settings.size);
    this.#layout.say(
      replay.isLatest ? this.#result : dotted(replay.text, title),
      sentence(offer, "ours"),
      sentence(replay.isLatest && title),
      // The opening's name must not push a flaw's cause out of sight.
      sentence(!(replay.isLatest && flaw) && replayNote(replay)),
      sentence(flaw?.text ?? (!replay.isLatest && appraisal?.outlook)),
      sentence((isTurning || replay.isLatest) && latest?.turning_text, "advice"),
      sentence(mayExplore && !flaw && tr("Tap the board to try a move."), "advice"),
      sentence(this.#offersPuzzles && tr("Your mistakes in this game are now puzzles."), "ours"),
      sentence(hasGraph && refusal, "warning"),
    );
    const { policy = {}, page = "/" } = state;
    this.#layout.actions.show(
      ...(appraisal && flaw
        ? this.#flawControls(appraisal)
        : [
            mayAskAgain && control("again", tr("Try again"), () => this.#review.askAgain()),
            policy.club && ownerControl(policy, this.#navigation),
            shareControl({ ...state, finished: this.#view.finished }, page),
          ]),
    );
  }

  /** Neither puzzles nor the computer's room would take a player to their next round. */
  get #offersPuzzles() {
    return this.#review.ownPuzzles > 0 && !this.#match?.mayCall;
  }

  /** @param {Appraisal} appraisal @returns {MaybeControl[]} */
  #flawControls({ better, colour, flaw }) {
    const missed = flaw?.causes.find(({ lapse }) => lapse === "missed");
    const cause = flaw?.causes.find(({ lapse }) => lapse !== "missed");
    const moves = missed?.line ?? better ?? [];
    const playback = this.#playback;
    return [
      moves.length > 0 &&
        playback.control(tr("Best line"), { id: "better", moves, first: colour, cause: missed }),
      cause &&
        playback.control(tr("Show why"), {
          id: "why",
          moves: cause.line,
          first: cause.winner,
          cause,
        }),
      !this.#match?.mayCall && control("retry", tr("Retry the move"), () => this.#retry()),
    ];
  }

  #drawStrip() {
    const { hasGraph, flawed, refusal, progressText } = this.#review;
    const { shown } = this.#replay;
    if (!hasGraph) return fill(this.#strip, element("small", {}, refusal || progressText));
    // After the last, it starts again.
    const next = flawed.find((move) => move > shown) ?? flawed[0];
    this.#graph.draw(shown);
    this.#stripButtons.show(
      control("mistake", tr("Next mistake"), () => this.#goTo(next), { disabled: !next }),
    );
    fill(this.#strip, this.#graph.element, this.#stripButtons.element);
  }

  /** The middle two stay in place when the review comes. @returns {MaybeControl[]} */
  #steps() {
    const replay = this.#replay;
    const { hasGraph, ownPuzzles } = this.#review;
    const { panel } = this.#mistakes;
    if (this.#variation) {
      const back = control("game", tr("Back to the game"), () => this.#moved(), {
        look: "primary",
      });
      return [this.#variation.takeBackControl(), back];
    }
    const toggle = () => (panel.isOpen ? panel.close() : panel.open());
    const practise = () => this.#navigation.go(dueAddress(this.#view.state.game ?? ""));
    return [
      hasGraph && control("list", tr("Mistakes"), toggle, { icon: "menu", look: "narrow-only" }),
      { ...replay.step("first"), look: hasGraph ? "sign wide-only" : "sign" },
      replay.step("previous"),
      replay.step("next"),
      this.#offersPuzzles
        ? control("puzzles", tr("Puzzles"), practise, { icon: "hint", count: ownPuzzles })
        : replay.step("last"),
    ];
  }
}
