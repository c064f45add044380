// What the browser remembers. Where storage is forbidden, the page works and forgets.

/** @import { Settings, View } from "./net/protocol.js" */

/** @param {"localStorage" | "sessionStorage"} area @param {string} key */
function read(area, key) {
  try {
    return JSON.parse(window[area].getItem(`gomoku.${key}`) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {"localStorage" | "sessionStorage"} area @param {string} key @param {object} value */
function write(area, key, value) {
  try {
    window[area].setItem(`gomoku.${key}`, JSON.stringify(value));
  } catch {
    // Playing matters more than remembering.
  }
}

const defaults = {
  name: "",
  language: "",
  background: 0,
  numbers: false,
  sound: true,
  level: 3,
  settings: /** @type {Partial<Settings>} */ ({}),
};

/** @type {typeof defaults} */
export const preferences = { ...defaults, ...read("localStorage", "preferences") };

/** @param {Partial<typeof defaults>} changes */
export function prefer(changes) {
  write("localStorage", "preferences", Object.assign(preferences, changes));
}

// A tab keeps its own tokens, so that two tabs can be two players. The browser keeps the latest
// too, for when a phone has closed the tab.
const SEATS_KEPT = 8;

/** @param {"localStorage" | "sessionStorage"} area @returns {[string, string][]} */
const seats = (area) => read(area, "seats").tokens ?? [];

/** @param {"localStorage" | "sessionStorage"} area @param {string} room */
export const tokenIn = (area, room) => seats(area).find(([code]) => code === room)?.[1];

export const latestRoom = () => seats("localStorage")[0]?.[0];

/** @param {string} room @param {string} token */
export function keepSeat(room, token) {
  for (const area of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    const others = seats(area).filter(([code]) => code !== room);
    write(area, "seats", { tokens: [[room, token], ...others].slice(0, SEATS_KEPT) });
  }
}

/** @param {string} token */
export function forgetSeat(token) {
  for (const area of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    write(area, "seats", { tokens: seats(area).filter(([, kept]) => kept !== token) });
  }
}

/** For a reload after the room has closed. @param {View | {}} view */
export const keepResult = (view) => write("sessionStorage", "result", view);

/** @param {string} room @returns {View | undefined} */
export function resultIn(room) {
  const view = read("sessionStorage", "result");
  return view.state?.room === room ? view : undefined;
}
