import { svg } from "./svg.js";

// Strokes on a square of 24.
const PATHS = {
  menu: "M4 6H20M4 12H20M4 18H20",
  chat: "M4 5H20V16H11L7 20V16H4Z",
  close: "M6 6L18 18M18 6L6 18",
  home: "M3 12L12 4L21 12M6 10V20H18V10",
  undo: "M9 4L4 9L9 14M4 9H14A5 5 0 0 1 14 19H9",
  draw: "M5 9H19M5 15H19",
  resign: "M6 21V4H19L16 8.5L19 13H6",
  hint: "M9 17V15A6 6 0 1 1 15 15V17ZM10 21H14",
  first: "M6 5V19M18 5L10 12L18 19",
  previous: "M15 5L8 12L15 19",
  next: "M9 5L16 12L9 19",
  last: "M18 5V19M6 5L14 12L6 19",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
