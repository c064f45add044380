// Positions, and how an address holds them.

/** @import { Line, Setup } from "../../net/learning.js" */
/** @import { Colour, Point, Rule, State } from "../../net/protocol.js" */
import { SIZES } from "../../limits.js";
import { moveName, rules } from "../../text/names.js";

/** @param {Colour} colour @returns {Colour} */
export const opponentOf = (colour) => (colour === "black" ? "white" : "black");

/** Who plays that move of a line. @param {Colour} first @param {number} index */
export const colourAt = (first, index) => (index % 2 ? opponentOf(first) : first);

/** A game of two, after that many moves. @param {State} state @param {number} shown @returns {Setup} */
export function setupAt({ settings: { size, rule, position }, moves, stones = [] }, shown) {
  const of = (/** @type {"black" | "white"} */ colour) => [
    ...(position?.[colour] ?? []),
    ...moves.slice(0, shown).flatMap((move, ply) => (move && stones[ply] === colour ? [move] : [])),
  ];
  const to_move = shown ? opponentOf(stones[shown - 1]) : (position?.to_move ?? "black");
  return { size, rule, black: of("black"), white: of("white"), to_move };
}

/** As requests and a room's settings take it. @param {Setup} setup */
export const setupFields = ({ size, rule, black, white, to_move }) => ({
  size,
  rule,
  position: { black, white, to_move },
});

/** Such as `h8i9`. @param {Line} points @param {number} size */
export const pointsField = (points, size) => points.map((point) => moveName(point, size)).join("");

/** Leaves out what is off the board, or named twice. @param {string | undefined} field @param {number} size @returns {Point[]} */
export const pointsIn = (field, size) =>
  [...new Set(field?.toLowerCase().match(/[a-z][1-9]\d*/g))]
    .map((name) => /** @type {Point} */ ([parseInt(name[0], 36) - 10, size - +name.slice(1)]))
    .filter((point) => point.every((line) => line >= 0 && line < size));

/** @param {Record<string, string | number | false | undefined>} fields Empty ones are left out. */
export const queryTail = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => (value ? `&${name}=${encodeURIComponent(value)}` : ""))
    .join("");

/** @param {Setup} setup @param {"edit" | "analyse"} mode @param {Line} moves */
export const boardAddress = ({ size, rule, black, white, to_move }, mode, moves = []) =>
  `?board=${mode}${queryTail({
    size,
    rule,
    black: pointsField(black, size),
    white: pointsField(white, size),
    turn: to_move,
    moves: pointsField(moves, size),
  })}`;

/** @param {Map<string, string>} query @returns {Setup} */
export function setupIn(query) {
  const wanted = Math.round(Number(query.get("size")));
  const size = wanted >= SIZES.least && wanted <= SIZES.most ? wanted : 15;
  const rule = Object.keys(rules()).find((name) => name === query.get("rule")) ?? "freestyle";
  return {
    size,
    rule: /** @type {Rule} */ (rule),
    black: pointsIn(query.get("black"), size),
    white: pointsIn(query.get("white"), size),
    to_move: query.get("turn") === "white" ? "white" : "black",
  };
}

/** So that a reload, or Back from the next screen, finds things as they are. @param {string} query */
export function keepAddress(query) {
  try {
    if (location.search !== query) history.replaceState(history.state, "", query);
  } catch {
    // Safari allows only so many changes a minute. The next one makes up for it.
  }
}
