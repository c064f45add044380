/** @import { Challenge, Club, TournamentSummary } from "../../net/clubs.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { ClubScreen } from "./club_screen.js" */
import { announce, box, button, element, fill } from "../../ui/dom.js";
import { sound } from "../../ui/sound.js";
import { ignoreEarlyTaps } from "../../ui/taps.js";
import { ownPart, tournamentText } from "./tournament_summary.js";
import { summary } from "../../text/names.js";
import { tr } from "../../text/translate.js";

const TOURNAMENTS_SHOWN = 3;
/** For a challenge that names none. */
const USUAL_SIZE = 15;

/** @param {Challenge} challenge @param {Club} club */
const opponentIn = ({ members, names }, club) =>
  names[members.findIndex((member) => member !== club.you?.member)];

/** Empty unless the opponent waits for us. @param {Challenge} challenge @param {Club} club */
function callTo(challenge, club) {
  const { from, status, members, present } = challenge;
  const name = opponentIn(challenge, club);
  if (status !== "waiting") return "";
  if (from !== club.you?.member) return tr("{} challenges you", name);
  const hasCome = members.some((member, seat) => member !== from && present?.[seat]);
  return hasCome ? tr("{} has accepted, and waits for you", name) : "";
}

/**
 * @param {string} id Tells `fill` apart two that look the same.
 * @param {boolean} lit @param {string} title @param {(string | false | undefined)[]} details @param {Child[]} buttons
 */
const item = (id, lit, title, details, ...buttons) =>
  element(
    "div",
    { class: `player club-item${lit ? " lit" : ""}`, "data-id": id },
    box(
      "who",
      element("b", {}, title),
      ...details.map((text) => text && element("small", {}, text)),
    ),
    box("row", ...buttons),
  );

/** What matters now: challenges, and the tournaments to enter or return to. */
export class Agenda {
  /** It stays in sight while the rest scrolls. */
  urgent = box("stack club-urgent");
  element = box("stack club-agenda");
  /** How many challenges wait for an answer. */
  waiting = 0;
  #screen;
  /** The rooms of those that have been announced. @type {Set<string | undefined>} */
  #announced = new Set();

  /** @param {ClubScreen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** @param {Club} club @param {TournamentSummary[]} tournaments */
  draw(club, tournaments) {
    const incoming = club.challenges.filter((each) => callTo(each, club));
    const others = club.challenges.filter((each) => !incoming.includes(each));
    const urgency = (/** @type {TournamentSummary} */ { has_board, entered }) =>
      has_board ? 2 : Number(Boolean(entered));
    const current = tournaments
      .filter(({ status }) => status !== "over")
      .sort((one, other) => urgency(other) - urgency(one))
      .filter((each, at) => each.has_board || at < TOURNAMENTS_SHOWN);
    fill(this.urgent, ...incoming.map((each) => this.#challenge(each, club)));
    fill(
      this.element,
      ...current.map((each) => this.#tournament(each, club)),
      ...others.map((each) => this.#challenge(each, club)),
    );
    this.waiting = incoming.length;
    for (const challenge of incoming.filter(({ room }) => !this.#announced.has(room))) {
      this.#announced.add(challenge.room);
      ignoreEarlyTaps(this.urgent);
      announce(callTo(challenge, club));
      sound("turn");
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
    }
  }

  /** @param {Challenge} challenge @param {Club} club */
  #challenge(challenge, club) {
    const { room = "", settings, status } = challenge;
    const name = opponentIn(challenge, club);
    const call = callTo(challenge, club);
    const details = [summary({ ...settings, size: settings.size ?? USUAL_SIZE })];
    const open = () => this.#screen.navigation.enter({ intent: "resume", room });
    const cancel = () => void this.#screen.command("cancel_challenge", { room });
    if (status !== "waiting") {
      const back = button(tr("Back to the game"), open, "primary");
      return item(room, true, tr("Your game with {}", name), details, back);
    }
    const isOurs = challenge.from === club.you?.member;
    const no = button(isOurs ? tr("Cancel") : tr("Decline"), cancel);
    const yes = button(isOurs ? tr("Go to my board") : tr("Accept"), open, call && "primary");
    return item(room, call !== "", call || tr("You have challenged {}", name), details, no, yes);
  }

  /** @param {TournamentSummary} tournament @param {Club} club */
  #tournament(tournament, club) {
    const { code, title, has_board = false, entered, status } = tournament;
    const open = () => this.#screen.navigation.go(`?tournament=${code}`);
    const enter = async () => (await this.#screen.command("enter", { tournament: code })) && open();
    const mayEnter = club.you && !entered && status === "waiting";
    return item(
      code,
      has_board,
      title,
      [tournamentText(tournament), ownPart(tournament)],
      has_board ? button(tr("Go to my board"), open, "primary") : button(tr("View"), open),
      mayEnter && button(tr("Enter"), () => void enter(), "primary"),
    );
  }
}
