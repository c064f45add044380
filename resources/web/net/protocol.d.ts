// The relay's messages, as docs/protocol.md gives them. For the type checker; never served.

import type { Club, MyClubs, Tournament } from "./clubs.js";
import type { Learn } from "./learning.js";
import type { Session } from "./session.js";

export type Point = [number, number];
export type Colour = "black" | "white" | "red";
export type OfferKind = "draw" | "undo" | "rematch";
export type Option = "black" | "white" | "place_two" | "offer_ten";
export type Opening =
  | "none"
  | "swap2"
  | "pro"
  | "long_pro"
  | "swap"
  | "swap_first"
  | "rif"
  | "yamaguchi"
  | "soosyrv8"
  | "taraguchi10";
export type Step = "stone" | "choice" | "number" | "proposals" | "selection";
export type Rule = "freestyle" | "standard" | "renju" | "caro";
export type Opener = "creator" | "other" | "random";
export type Status = "waiting" | "playing" | "over";

export interface Settings {
  size: number;
  rule: Rule;
  opening: Opening;
  seats: number;
  computers?: number;
  level?: number;
  clock?: { initial_ms: number; increment_ms: number } | null;
  days?: number;
  public?: boolean;
  chat?: boolean;
  opener?: Opener;
  position?: { black?: Point[]; white?: Point[]; to_move: Colour };
}

export interface Player {
  name: string;
  kind: "person" | "classic" | "computer" | "bot";
  level?: number;
  presence: "connected" | "disconnected" | "overdue" | "left";
  wins: number;
  draws: number;
  clock_waits?: boolean;
  has_key?: boolean;
}

export interface Result {
  winner: number | null;
  reason: string;
  line?: Point[];
}

export interface OpeningAsk {
  step: Step;
  zone?: { side: number; outside?: boolean };
  count: number;
  then?: Step;
  proposals?: Point[];
}

/** An answer that places no stone. It has one of the three. */
export interface Answer {
  option?: Option;
  count?: number;
  points?: Point[];
}

export interface Decision extends Answer {
  seat: number;
}

/** The club that a room or a game belongs to, and the tournament that it counts for. */
export interface Owner {
  club?: string;
  tournament?: string;
}

export interface State {
  type: "state";
  room: string;
  seq: number;
  status: Status;
  settings: Settings;
  creator: number;
  policy?: Owner;
  players: (Player | null)[];
  colours: (Colour | null)[];
  moves: (Point | null)[];
  turn: number | null;
  ask?: {
    stone?: Colour;
    options?: Option[];
    forbidden?: Point[];
    opening?: OpeningAsk;
    twins?: Point[][];
  };
  decisions?: (Decision & { ply: number })[];
  named_opening?: string;
  order?: number[];
  stones?: Colour[];
  retired?: number[];
  clocks?: number[];
  offer?: { kind: OfferKind; from: number; agreed?: number[] };
  result?: Result;
  page?: string;
  may?: string[];
  sgf?: string;
  game?: string;
  last_game?: string;
  open_seat?: boolean;
  chat?: ChatLine[];
  grace_ms?: (number | null)[];
  fouls?: ("overline" | "double_four" | "double_three")[];
}

export type RoomEvent =
  | { type: "joined" | "overdue" | "taken_over" | "undone"; seat: number }
  | { type: "left"; seat: number; cause?: string }
  | { type: "disconnected"; seat: number; grace_ms: number }
  | { type: "reconnected"; seat: number; name?: string; was?: string }
  | {
      type: "moved";
      seat: number;
      x: number | null;
      y: number | null;
      colour: Colour;
      named_opening?: string;
    }
  | ({ type: "chosen" } & Decision)
  | { type: "retired"; seat: number; reason: string }
  | { type: "declined"; seat: number; withdrawn?: boolean }
  | { type: "chat_set"; on: boolean }
  | { type: "started" | "offered" | "accepted" | "lapsed" | "over" };

/** One change to a room. Only `Socket` sees it. */
export interface Delta extends Pick<State, "offer" | "clocks" | "grace_ms"> {
  type: "delta";
  events: (RoomEvent & Pick<State, "seq" | "turn" | "ask" | "clocks">)[];
  /** By seat, and then for a spectator. */
  may: string[][];
  fouls?: string;
  state?: Omit<State, "type">;
}

export interface ChatLine {
  type: "chat";
  seat: number | null;
  name: string;
  text: string;
  id?: string;
}

export interface Refusal {
  type: "error";
  code: string;
  message: string;
}

export interface RoomSummary {
  room: string;
  status: Status;
  settings: Settings;
  names: string[];
  kinds?: Player["kind"][];
  board?: string;
  spectators: number;
}

export interface RoomList {
  type: "rooms";
  rooms: RoomSummary[];
  page: number;
  pages: number;
}

/** A game in one of a player's lists. */
export interface GameSummary extends Owner {
  room: string;
  seat: number;
  status: Status;
  settings: Settings;
  names: (string | null)[];
  ply: number;
  board: string;
  my_turn?: boolean;
  left_ms?: number;
  game?: string;
  finished?: number;
  outcome?: "won" | "lost" | "drawn" | "none";
}

export interface Mine {
  type: "mine";
  name: string;
  rooms: GameSummary[];
  games: GameSummary[];
  more_rooms: boolean;
  more_games: boolean;
  elsewhere?: string;
}

export interface FetchedGame {
  type: "game";
  game: string;
  finished: number;
  seat?: number | null;
  state: State;
}

/** What answers each command that needs no room. */
export interface Answers {
  mine: Mine;
  learn: Learn;
  game: FetchedGame;
  rename: { type: "renamed"; elsewhere?: string };
  forget: { type: "forgotten"; elsewhere?: string };
  qr_code: { type: "qr_code"; rows: string[] };
  watch: State;
  my_clubs: MyClubs;
  tournament: Tournament;
  use_card: Club;
}

export type Message =
  | State
  | RoomEvent
  | ChatLine
  | Refusal
  | RoomList
  | { type: "seated"; room: string; seat: number; token: string; again?: boolean }
  | { type: "spectators"; count: number }
  | { type: "probe"; id: number; late_ms?: number }
  | ({ type: "hint"; ply: number; x?: number | null; y?: number | null } & Answer)
  | { type: "pong" };

export interface Command {
  type: string;
  [field: string]: unknown;
}

/** How to get into a room. */
export interface Plan {
  /**
   * `play` joins the room, and opens it if need be; with no room, it asks to be paired.
   * `link` is `resume` where we had a seat, and otherwise `play`.
   */
  intent: "link" | "play" | "join" | "create" | "resume" | "watch";
  room?: string;
  settings?: Partial<Settings>;
  /** Sit without the key, as a second player in this browser. */
  second?: boolean;
}

/** What a screen may ask of the page. */
export interface Navigation {
  /** Opens the address with this query; home if it is empty. */
  go(query: string, options?: { replace?: boolean; notice?: string }): void;
  /** To the screen before. If there was none, as after a link, to `parent`, or else home. */
  back(parent?: string): void;
  /** With a plan, or with a session that is already in its room. */
  enter(plan: Plan | Session, options?: { replace?: boolean }): void;
  switchLanguage(): void;
}

export interface Screen {
  element: HTMLElement;
  close?(): void;
  /** Draws it anew in another language. Without this, the screen is opened again. */
  redraw?(): void;
}

/** A room from one seat, or from none. */
export interface View {
  state: State;
  seat: number | null;
}
