// Reads what the relay asks of the player whose turn it is.

/** @import { Point, State, View } from "./net/protocol.js" */

/** -1 if it is not among them. @param {Point[] | undefined} points @param {Point} point */
export const indexOfPoint = (points, [x, y]) =>
  points?.findIndex((each) => each[0] === x && each[1] === y) ?? -1;

/** The step of the opening that is ours to take, if any. @param {View} view */
export const ownStep = ({ state, seat }) =>
  state.turn === seat ? state.ask?.opening?.step : undefined;

/** @param {State} state @param {Point} point */
export function isOutOfZone({ ask, settings }, point) {
  const zone = ask?.opening?.zone;
  if (!zone) return false;
  const inSquare = point.every((line) => Math.abs(line - (settings.size >> 1)) <= zone.side >> 1);
  return inSquare === Boolean(zone.outside);
}

/** Why the relay would refuse that point, if the ask says so. @param {State} state @param {Point} point */
export function barrierAt(state, point) {
  const { forbidden, opening } = state.ask ?? {};
  if (indexOfPoint(forbidden, point) >= 0) return "foul";
  if (opening?.proposals && indexOfPoint(opening.proposals, point) < 0) return "not_proposed";
  return isOutOfZone(state, point) ? "zone" : undefined;
}
