/** @import { ChatLine, Refusal, RoomEvent, State } from "../../net/protocol.js" */
/** @import { Session } from "../../net/session.js" */
/** @import { Match } from "../tournament/match.js" */
/** @import { ProposalDraft } from "./proposal_draft.js" */
import { announce, element } from "../../ui/dom.js";
import { facesComputers } from "./button_specs.js";
import { clockText, optionName, pointsText, rules, shortName, speaker } from "../../text/names.js";
import { openingText } from "../../text/opening_wording.js";
import { tr } from "../../text/translate.js";
import { newsText, offerText, playedText } from "../../text/wording.js";

const NEWS_MS = 8000;

/** What a room has to say beside its status: what stands now, then the latest news, else advice. */
export class Messages {
  /** What the room's tournament or club says, while no game of ours is in play. @type {Match | undefined} */
  match;
  #news = { text: "", warns: false, until: 0 };
  /** The seat of another player whose decision is the news. @type {number | undefined} */
  #decider;
  #session;
  #draft;

  /** @param {Session} session @param {ProposalDraft} draft */
  constructor(session, draft) {
    this.#session = session;
    this.#draft = draft;
  }

  /** @param {State} state @param {RoomEvent | ChatLine | Refusal} item */
  hear(state, item) {
    const view = { state, seat: this.#session.seat };
    if (item.type === "error") return this.tell(tr(item.message), true);
    if (item.type === "chat") return announce(tr("{} says: {}", speaker(state, item), item.text));
    // A computer's stone follows its choice at once, and must not wipe the news of it.
    const movesOn = item.type === "moved" && item.seat !== this.#decider;
    if (movesOn || ["over", "started"].includes(item.type) || this.#news.warns)
      this.#news.text = "";
    this.#decider = item.type === "chosen" && item.seat !== view.seat ? item.seat : undefined;
    announce(item.type === "offered" ? offerText(view) : playedText(view, item));
    const text = newsText(view, item);
    // Who is away stands in the state, and is shown from there.
    if (item.type === "disconnected" || item.type === "overdue") announce(text);
    else if (text) this.tell(text, false);
  }

  /** @param {string} text @param {boolean} warns */
  tell(text, warns) {
    this.#news = { text, warns, until: performance.now() + NEWS_MS };
    announce(text);
  }

  /** Whether something needs the whole row. @param {State} state */
  arePressing(state) {
    const view = { state, seat: this.#session.seat };
    return this.#warnings(state).length > 0 || openingText(view) !== "";
  }

  /** The most pressing first. @param {State} state @param {string} notes On an earlier move that is shown. */
  lines(state, notes) {
    const { seat } = this.#session;
    const news = this.#news.until > performance.now() ? this.#news : undefined;
    const warnings = [...this.#warnings(state), news?.warns && news.text, this.#draft.problem];
    const others = [
      notes,
      this.#hint(state),
      state.turn === seat && openingText({ state, seat }),
      !news?.warns && news?.text,
    ];
    const line =
      (/** @type {string} */ look) => (/** @type {string | false | undefined} */ text) =>
        text ? [element("p", { class: look }, text)] : [];
    const lines = [...warnings.flatMap(line("warning")), ...others.flatMap(line(""))];
    return lines.length > 0 ? lines : line("advice")(this.#advice(state));
  }

  /** @param {State} state */
  #warnings(state) {
    const outage = this.#outage(state);
    if (outage) return [outage];
    const absences = state.players.map((_, seat) => this.#absence(state, seat));
    return [offerText({ state, seat: this.#session.seat }), ...absences].filter(Boolean);
  }

  /** @param {State} state */
  #outage(state) {
    const session = this.#session;
    if (session.problem && session.owner.club) return "";
    if (session.problem) return tr("The players have left, and the room is closed.");
    if (session.leaving && session.isPlaying)
      return tr("The relay has not confirmed it yet. Until it does, the seat is yours.");
    if (session.inside) return "";
    if (state.result) return tr("Reconnecting…");
    return session.seat !== null && session.isRunning(session.seat)
      ? tr("The connection was lost, and your clock is still running.")
      : tr("The connection was lost. The game goes on when it is back.");
  }

  /** @param {State} state @param {number} seat */
  #absence(state, seat) {
    if (state.status !== "playing" || state.retired?.includes(seat)) return "";
    const name = shortName(state, seat);
    if (state.players[seat]?.presence === "overdue") return tr("{} did not come back.", name);
    const left = this.#session.graceLeft(seat);
    return left === undefined ? "" : tr("{} has {} to come back.", name, clockText(left));
  }

  /** @param {State} state */
  #hint({ settings }) {
    const { hint, awaitsHint } = this.#session;
    if (awaitsHint) return tr("Hint: {}", "…");
    if (!hint) return "";
    const { option, count, points } = hint;
    if (option) return tr("Hint: {}", optionName(option));
    return tr("Hint: {}", count ?? (points ? pointsText(points, settings.size) : tr("pass")));
  }

  /** @param {State} state */
  #advice(state) {
    const session = this.#session;
    const { status, settings } = state;
    if (session.missedGame) return tr("The game that you last saw here is over.");
    if (session.seat === null)
      return tr("{} {}", tr("You are watching."), openingText({ state, seat: null })).trim();
    if (session.owner.club && status !== "playing")
      return (status === "over" ? this.match?.afterwards : this.match?.whileWaiting) ?? "";
    if (session.maySitTwice) return tr("You already have a seat in this room.");
    if (session.may("offer_rematch") && facesComputers(state, session.seat))
      return tr("You can change the level for the rematch.");
    if (status === "over" || (status === "waiting" && state.players.every(Boolean))) return "";
    if (status === "waiting") {
      return session.entrance.openedByLink
        ? tr("This room was not open, so you have opened it, with the usual settings.")
        : tr("Invite a friend: the link works in any browser.");
    }
    if (settings.days && state.turn !== session.seat)
      return tr("You can close this page. Home lists the game, and says when it is your turn.");
    return openingText({ state, seat: session.seat }) || rules()[settings.rule][1];
  }
}
