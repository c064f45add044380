// A tournament's progress and results, in words.

/** @import { Board, EntryStatus, Tournament } from "../../net/clubs.js" */
import { formats } from "../club/tournament_summary.js";
import { clockText, dotted, halves, summary } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** @param {string} name */
export const entrantName = (name) => name || tr("Removed player");

/** @param {number} milliseconds What was left at `since`. @param {number} since */
export const countdown = (milliseconds, since) =>
  clockText(Math.max(0, milliseconds - (Date.now() - since)));

/** @param {number} seconds */
export function durationText(seconds) {
  if (seconds % 86_400 === 0)
    return seconds === 86_400 ? tr("1 day") : tr("{} days", seconds / 86_400);
  return seconds % 60 ? tr("{} s", seconds) : tr("{} min", seconds / 60);
}

/** Empty for one who plays on. @param {EntryStatus} status */
export const entryText = (status) =>
  ({ playing: "", withdrawn: tr("withdrawn"), absent: tr("absent"), bye: tr("bye next round") })[
    status
  ];

/** @param {Tournament} tournament */
export const detailsText = ({ format, rounds, round, settings }) =>
  dotted(
    formats()[format]?.[0],
    format === "swiss" && !round && (rounds === 1 ? tr("1 round") : tr("{} rounds", rounds)),
    summary(settings),
  );

/** Our points and place. @param {Tournament} tournament */
export function standingText({ you, round }) {
  if (!you?.status || !round) return "";
  const points = you.points === 1 ? tr("1 point") : tr("{} points", halves(you.points));
  return dotted(points, tr("place {}", you.place));
}

/** What everyone is waiting for. @param {Tournament} tournament @param {number} received */
export function nextText({ status, round, unfinished, next_round_in_ms }, received) {
  if (status === "over") return tr("The tournament is over.");
  if (unfinished)
    return unfinished === 1
      ? tr("1 game is still going.")
      : tr("{} games are still going.", unfinished);
  return next_round_in_ms === undefined
    ? tr("The organiser will start round {}.", round + 1)
    : tr("Round {} starts in {}.", round + 1, countdown(next_round_in_ms, received));
}

/** Why no board will come for us. Empty if one will. @param {Tournament} tournament */
export function unpairedText({ status, you }) {
  if (status === "over") return "";
  if (you?.status === "withdrawn") return tr("You have withdrawn, and are not being paired.");
  if (you?.status === "absent") return tr("You missed a game, so you are not being paired.");
  return you?.status === "bye" ? tr("You sit out the next round.") : "";
}

/** How a decided board went for that member. @param {Board} board @param {number} member */
export function outcomeText({ members, names, points, forfeit }, member) {
  if (members.length === 1) return tr("You have a bye this round.");
  const seat = members.indexOf(member);
  const other = entrantName(names[1 - seat]);
  if (points?.[seat] === 0.5) return tr("You drew with {}.", other);
  if (points?.[seat]) return forfeit ? tr("You won by forfeit.") : tr("You beat {}.", other);
  return forfeit ? tr("You lost by forfeit.") : tr("You lost to {}.", other);
}

/** Such as `1–0`. Empty until it is decided. @param {Board} board */
export const resultText = ({ points }) => points?.map(halves).join("–") ?? "";

/** What a board's result leaves unsaid. @param {Board} board */
export function boardNote({ points, forfeit, status, real_board, members }) {
  if (members.length < 2) return "";
  if (points) return forfeit ? tr("forfeit") : "";
  if (status === "playing") return tr("playing");
  return real_board ? tr("real board") : tr("waiting");
}
