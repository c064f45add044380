/** @import { Challenge, Club, TournamentSummary } from "../../net/clubs.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { ClubScreen } from "./club_screen.js" */
import { announce, box, button, element, fill } from "../../ui/dom.js";
import { sound } from "../../ui/sound.js";
import { ignoreEarlyTaps } from "../../ui/taps.js";
import { ownPart, tournamentText } from "./tournament_entry.js";
import { summary } from "../../text/names.js";
import { tr } from "../../text/translate.js";

const TOURNAMENTS_SHOWN = 3;

/** @param {Challenge} challenge @param {Club} club */
const opponentIn = ({ members, names }, club) =>
  names[members.findIndex((member) => member !== club.you?.member)];

/** @param {Challenge} challenge @param {Club} club */
const isIncoming = ({ from, status }, club) => status === "waiting" && from !== club.you?.member;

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
    const incoming = club.challenges.filter((each) => isIncoming(each, club));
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
      announce(tr("{} challenges you", opponentIn(challenge, club)));
      sound("turn");
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
    }
  }

  /** @param {Challenge} challenge @param {Club} club */
  #challenge(challenge, club) {
    const { room = "", settings, status } = challenge;
    const name = opponentIn(challenge, club);
    const open = () => this.#screen.navigation.enter({ intent: "resume", room });
    const cancel = () => void this.#screen.command("cancel_challenge", { room });
    const details = [summary(settings)];
    if (status !== "waiting")
      return item(
        room,
        true,
        tr("Your game with {}", name),
        details,
        button(tr("Back to the game"), open, "primary"),
      );
    const [title, no, yes] = isIncoming(challenge, club)
      ? [
          tr("{} challenges you", name),
          button(tr("Decline"), cancel),
          button(tr("Accept"), open, "primary"),
        ]
      : [
          tr("You have challenged {}", name),
          button(tr("Cancel"), cancel),
          button(tr("Wait at the board"), open),
        ];
    return item(room, isIncoming(challenge, club), title, details, no, yes);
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
      has_board ? button(tr("To my board"), open, "primary") : button(tr("View"), open),
      mayEnter && button(tr("Enter"), () => void enter(), "primary"),
    );
  }
}
