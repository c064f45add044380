// What things are called.

/** @import { ChatLine, Colour, Option, Owner, Point, Rule, Settings, State } from "../net/protocol.js" */
import { openings } from "./openings.js";
import { tr } from "./translate.js";

/** @param {(string | false | null | undefined)[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {Colour} colour */
export const colourName = (colour) =>
  ({ black: tr("Black"), white: tr("White"), red: tr("Red") })[colour];

/** @param {Option} option */
export const optionName = (option) =>
  ({
    black: tr("Take Black"),
    white: tr("Take White"),
    place_two: tr("Place two more"),
    offer_ten: tr("Propose ten"),
  })[option];

/** @returns {Record<Rule, [name: string, meaning: string]>} */
export const rules = () => ({
  freestyle: [tr("Freestyle"), tr("Five or more in a row wins.")],
  standard: [tr("Standard"), tr("Exactly five in a row wins; six does not.")],
  renju: [tr("Renju"), tr("Five wins; Black may not make 3-3, 4-4 or six.")],
  caro: [tr("Caro"), tr("Exactly five wins, unless both ends are blocked.")],
});

/** @param {Settings} settings */
export function summary({ rule, size, opening, seats, clock, days, position }) {
  const short = (/** @type {number} */ number) => Number(number.toPrecision(4));
  return dotted(
    rules()[rule][0],
    `${size}×${size}`,
    opening !== "none" && openings()[opening]?.[0],
    position && tr("Set-up position"),
    seats === 3 && tr("3 players"),
    clock && `${short(clock.initial_ms / 60_000)}+${short(clock.increment_ms / 1000)}`,
    days ? daysText(days) : "",
  );
}

/** @param {number} days */
export const daysText = (days) => (days === 1 ? tr("1 day a move") : tr("{} days a move", days));

/** Empty for an ordinary room. A club's room has a code that nobody needs. @param {Owner} owner */
export const matchName = ({ club, tournament }) =>
  tournament ? tr("Tournament game") : club ? tr("Club game") : "";

/** A name as a list gives it. @param {string} name */
export const listedName = (name) => (name === "Computer" ? tr("Computer") : name || tr("Guest"));

/** Rounded up, so that 0:00 means the flag has fallen. @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const two = (/** @type {number} */ number) => String(Math.floor(number) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  if (hours >= 24) return tr("{}d {}h", Math.floor(hours / 24), hours % 24);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

/** Such as `2½`. @param {number} points */
export const halves = (points) => (points % 1 ? `${Math.floor(points) || ""}½` : String(points));

/** @param {number} x */
export const columnName = (x) => (x + 10).toString(36);

/** @param {Point | null} move @param {number} size */
export const moveName = (move, size) =>
  move ? columnName(move[0]) + (size - move[1]) : tr("pass");

/** @param {Point[]} points @param {number} size */
export const pointsText = (points, size) => points.map((point) => moveName(point, size)).join(" ");

/** @param {State} state @param {number} seat */
export function playerName(state, seat) {
  const player = state.players[seat];
  if (player?.level) return tr("Computer, level {}", player.level);
  return (
    player?.name || (player?.kind === "classic" ? tr("Classic player") : tr("Player {}", seat + 1))
  );
}

const SHORT_NAME_WIDTH = 16;

/** For a sentence, whose end must stay in sight. @param {State} state @param {number} seat */
export function shortName(state, seat) {
  const name = playerName(state, seat);
  if (state.players[seat]?.level) return name;
  let width = 0;
  // Chinese characters and emoji are twice as wide as letters.
  const kept = [...name].filter((each) => (width += each > "\u2e7f" ? 2 : 1) <= SHORT_NAME_WIDTH);
  return width > SHORT_NAME_WIDTH ? `${kept.slice(0, -1).join("")}…` : name;
}

/** @param {State} state @param {ChatLine} line */
export const speaker = (state, { seat, name }) =>
  seat === null ? tr("{} (watching)", name || tr("Guest")) : name || playerName(state, seat);

/** @param {number} seconds Since 1970. */
export const dateText = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString(document.documentElement.lang, {
    dateStyle: "medium",
  });

/** Such as `2026-01-31`, by this device's calendar. @param {number} seconds Since 1970. */
export function isoDate(seconds) {
  const date = new Date(seconds * 1000);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
