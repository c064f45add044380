// The relay's messages, as docs/protocol.md gives them. For the type checker; never served.

export type Point = [number, number];
export type Colour = "black" | "white" | "red";
export type OfferKind = "draw" | "undo" | "rematch";
export type Option = "black" | "white" | "place_two";
export type Rule = "freestyle" | "standard" | "renju" | "caro";
export type Status = "waiting" | "playing" | "over";

export interface Settings {
  size: number;
  rule: Rule;
  opening: "none" | "swap2";
  seats: number;
  computers?: number;
  level?: number;
  clock?: { initial_ms: number; increment_ms: number } | null;
  public?: boolean;
  chat?: boolean;
}

export interface Player {
  name: string;
  kind: "person" | "classic" | "computer" | "bot";
  level?: number;
  presence: "connected" | "disconnected" | "overdue" | "left";
  wins: number;
  draws: number;
  clock_waits?: boolean;
}

export interface Result {
  winner: number | null;
  reason: string;
  line?: Point[];
}

export interface State {
  type: "state";
  room: string;
  status: Status;
  settings: Settings;
  creator: number;
  players: (Player | null)[];
  colours: (Colour | null)[];
  moves: (Point | null)[];
  turn: number | null;
  ask?: { stone?: Colour; options?: Option[]; forbidden?: Point[] };
  order?: number[];
  stones?: Colour[];
  retired?: number[];
  clocks?: number[];
  offer?: { kind: OfferKind; from: number };
  result?: Result;
  page?: string;
  may?: string[];
  sgf?: string;
}

export type RoomEvent =
  | { type: "joined" | "left" | "overdue" | "taken_over" | "undone"; seat: number }
  | { type: "disconnected"; seat: number; grace_ms: number }
  | { type: "reconnected"; seat: number; name?: string }
  | { type: "moved"; seat: number; x: number | null; y: number | null }
  | { type: "chosen"; seat: number; option: Option }
  | { type: "retired"; seat: number; reason: string }
  | { type: "declined"; seat: number; withdrawn?: boolean }
  | { type: "chat_set"; on: boolean }
  | { type: "started" | "offered" | "accepted" | "lapsed" | "over" };

export interface ChatLine {
  type: "chat";
  seat: number | null;
  name: string;
  text: string;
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
  spectators: number;
}

export interface RoomList {
  type: "rooms";
  rooms: RoomSummary[];
  page: number;
  pages: number;
}

export type Message =
  | State
  | RoomEvent
  | ChatLine
  | Refusal
  | RoomList
  | { type: "seated"; room: string; seat: number; token: string }
  | { type: "spectators"; count: number }
  | { type: "pong" };

export interface Command {
  type: string;
  [field: string]: unknown;
}

/** How to get into a room. To play is to be paired, or to join the room and open it if need be. */
export interface Plan {
  intent: "play" | "join" | "create" | "watch";
  room?: string;
  settings?: Partial<Settings>;
}

/** A room from one seat, or from none. */
export interface View {
  state: State;
  seat: number | null;
}
