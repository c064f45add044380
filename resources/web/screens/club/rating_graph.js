/** @import { MemberPage } from "../../net/clubs.js" */
import { box, element } from "../../ui/dom.js";
import { svg } from "../../ui/svg.js";
import { dateText } from "../../text/names.js";
import { tr } from "../../text/translate.js";

const WIDTH = 320;
const HEIGHT = 140;
const [LEFT, MARGIN] = [36, 8];
const STEPS = [10, 20, 50, 100, 200, 500, 1000];
const MOST_DOTS = 40;

/** Round ratings from below the least to above the most. @param {number[]} ratings */
function gridLines(ratings) {
  const [least, most] = [Math.min(...ratings) - 1, Math.max(...ratings) + 1];
  const step = STEPS.find((each) => (most - least) / each <= 4) ?? 2000;
  const first = Math.floor(least / step);
  const count = Math.ceil(most / step) - first + 1;
  return Array.from({ length: count }, (_, at) => (first + at) * step);
}

/**
 * Games are evenly spaced: by the calendar, a club's afternoons would each be one upright line.
 * @param {MemberPage["history"]} history Two or more.
 */
export function ratingGraph(history) {
  const lines = gridLines(history.map(({ rating }) => rating));
  const [bottom, top] = [lines[0], lines[lines.length - 1]];
  const x = (/** @type {number} */ at) =>
    LEFT + (WIDTH - LEFT - MARGIN) * (at / (history.length - 1));
  const y = (/** @type {number} */ rating) =>
    MARGIN + ((HEIGHT - 2 * MARGIN) * (top - rating)) / (top - bottom);
  const grid = lines.flatMap((rating) => {
    const label = svg("text", { x: LEFT - 5, y: y(rating) + 3.5, "text-anchor": "end" });
    label.textContent = String(rating);
    return [svg("path", { class: "grid", d: `M${LEFT} ${y(rating)}H${WIDTH}` }), label];
  });
  const dots = history.map(({ at, rating }, index) => {
    const tip = svg("title", {});
    tip.textContent = `${rating} · ${dateText(at)}`;
    const r = history.length > MOST_DOTS ? 1 : 2.5;
    return svg("circle", { cx: x(index), cy: y(rating), r }, tip);
  });
  const points = history.map(({ rating }, at) => `${x(at)},${y(rating)}`).join(" ");
  const [first, last] = [history[0], history[history.length - 1]];
  const label = tr("The rating went from {} to {}.", first.rating, last.rating);
  const dates = new Set([dateText(first.at), dateText(last.at)]);
  return box(
    "club-graph",
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      ...grid,
      svg("polyline", { points }),
      ...dots,
    ),
    box("club-dates", ...[...dates].map((date) => element("small", {}, date))),
  );
}
