import { svg } from "./svg.js";

const STONES = { b: "#111", w: "#fff", r: "#c22c20" };

/** @param {string} board A character a point. @param {number} size */
export function smallBoard(board, size) {
  const last = size - 1;
  const lines = Array.from({ length: size }, (_, at) => `M0 ${at}H${last}M${at} 0V${last}`);
  // A line of no length, with round ends, is a stone.
  const stones = Object.entries(STONES).map(([letter, stroke]) => {
    const dots = [...board].map((each, at) =>
      each === letter ? `M${at % size} ${Math.floor(at / size)}h0` : "",
    );
    return svg("path", { d: dots.join(""), stroke, "stroke-linecap": "round" });
  });
  return svg(
    "svg",
    { class: "small-board", viewBox: `-1 -1 ${size + 1} ${size + 1}`, "aria-hidden": "true" },
    svg("path", { d: lines.join(""), stroke: "#8a6c3c", "stroke-width": 0.08 }),
    ...stones,
  );
}
