// What the browser remembers. Where storage is forbidden, the page works, but remembers nothing.

/** @import { Point, Settings, View } from "./net/protocol.js" */

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @type {Area[]} */
const AREAS = ["sessionStorage", "localStorage"];
/** What goes when the browser becomes another player. */
const PLAYERS_ITEMS = ["seats", "rooms", "result"];

/** @param {Area} area @param {string} key */
function read(area, key) {
  try {
    return JSON.parse(window[area].getItem(`gomoku.${key}`) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {Area} area @param {string} key @param {object} value */
function write(area, key, value) {
  try {
    window[area].setItem(`gomoku.${key}`, JSON.stringify(value));
  } catch {
    // Storage is forbidden or full. The page still works.
  }
}

const defaults = {
  name: "",
  /** The name was changed here, and the relay has not confirmed it. */
  nameUnsent: false,
  /** A room has asked for a name, and was dismissed. */
  nameDeclined: false,
  language: "",
  background: 0,
  numbers: false,
  sound: true,
  level: 3,
  /** Home has offered the lesson, and it was opened or dismissed. */
  lessonOffered: false,
  lesson: { step: 0, played: /** @type {Point[]} */ ([]) },
  puzzleRule: "freestyle",
  againstComputer: /** @type {Partial<Settings>} */ ({}),
  settings: /** @type {Partial<Settings>} */ ({}),
  // With no clock, one slow game holds up a whole round.
  tournamentSettings: /** @type {Partial<Settings>} */ ({
    clock: { initial_ms: 300_000, increment_ms: 3000 },
  }),
};

/** @type {typeof defaults} */
export const preferences = { ...defaults, ...read("localStorage", "preferences") };

/** @param {Partial<typeof defaults>} changes */
export function prefer(changes) {
  // Another tab may have changed the others.
  Object.assign(preferences, read("localStorage", "preferences"), changes);
  write("localStorage", "preferences", preferences);
}

/** 32 hexadecimal digits that cannot be guessed. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

let keyInMemory = "";

/** Empty until this browser has played. @returns {string} */
export const existingKey = () => read("localStorage", "player").key ?? keyInMemory;

/** @param {string} key */
function keepKey(key) {
  write("localStorage", "player", { key });
  return (keyInMemory = key);
}

/** The player's secret, made on first use. */
export const playerKey = () => existingKey() || keepKey(randomId());

/** Drops the name and every seat. @param {string} key Empty to sign out. */
export function becomePlayer(key) {
  prefer({ name: "", nameUnsent: false, nameDeclined: false });
  for (const area of AREAS) for (const item of PLAYERS_ITEMS) write(area, item, {});
  keepKey(key);
}

/** Calls back when another tab signs out, or becomes another player. @param {() => void} changed */
export function onPlayerChange(changed) {
  addEventListener("storage", ({ key, oldValue }) => {
    if (key !== "gomoku.player" || !JSON.parse(oldValue ?? "{}").key) return;
    for (const item of PLAYERS_ITEMS) write("sessionStorage", item, {});
    changed();
  });
}

/**
 * What is remembered of a room.
 * @typedef {object} Visit
 * @property {boolean} [seated] We had a seat, and did not leave it.
 * @property {string} [game] The id of the last game seen.
 * @property {number} [seen] When, in milliseconds since 1970.
 * @property {string} [club] The club that the room belongs to.
 * @property {string} [tournament] The tournament that its game counts for.
 * @property {boolean} [called] In a tab: a tournament has taken us there.
 * @property {boolean} [muted]
 * @property {string} [read] Marks the last line of chat that was in sight.
 * @property {string} [draft] In a tab: chat that is being typed.
 * @property {{ position: string, points: Point[] }} [marks] In a tab: proposals that are not sent.
 * @property {boolean} [pairing] In a tab: it is waiting to be paired.
 * @property {string} [secondToken] In a tab: it sits as a second player, without the key.
 * @property {{ id: string, text: string }[]} [unsent] In a tab: chat that has not come back.
 */

const ROOMS_KEPT = 50;

/** @param {Area} area @returns {[string, Visit][]} */
const visits = (area) => read(area, "rooms").visits ?? [];

/** @param {Area} area @param {string} room @returns {Visit} */
export const visitTo = (area, room) => visits(area).find(([code]) => code === room)?.[1] ?? {};

/** @param {Area} area @param {string} room @param {Visit} changes */
export function noteVisit(area, room, changes) {
  const others = visits(area).filter(([code]) => code !== room);
  const latest = [room, { ...visitTo(area, room), ...changes }];
  write(area, "rooms", { visits: [latest, ...others].slice(0, ROOMS_KEPT) });
}

// Tokens are for seats that no key holds: those of the first release's page, or on its relay.

/** @param {Area} area @returns {[string, string][]} */
const tokens = (area) => read(area, "seats").tokens ?? [];

export const roomsWithTokens = () => tokens("localStorage").map(([room]) => room);

/** A tab that has had a seat in the room must not take another tab's. @param {string} room */
export function tokenFor(room) {
  const own = visitTo("sessionStorage", room).seated;
  const known = own ? tokens("sessionStorage") : AREAS.flatMap(tokens);
  return known.find(([code]) => code === room)?.[1] ?? "";
}

/** @param {string} room @param {string} token Empty to forget it. */
export function keepToken(room, token) {
  for (const area of AREAS) {
    const others = tokens(area).filter(([code]) => code !== room);
    write(area, "seats", { tokens: token ? [[room, token], ...others].slice(0, 8) : others });
  }
}

/** The first release kept a tab's finished game whole. @param {string} room @returns {View | undefined} */
export function releasedResultIn(room) {
  const view = read("sessionStorage", "result");
  return view.state?.room === room ? view : undefined;
}
