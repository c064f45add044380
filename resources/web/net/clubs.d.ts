// The messages of docs/club-protocol.md. For the type checker; never served.

import type { Homework, HomeworkResults } from "./homework.js";
import type { Colour, Point, Settings, Status } from "./protocol.js";

export type Format = "swiss" | "round_robin";
export type EntryStatus = "playing" | "withdrawn" | "absent" | "bye";

export interface Paged {
  page: number;
  pages: number;
}

/** One game of a round, or a bye. Lists are by seat. */
export interface Board {
  board: number;
  members: number[];
  names: string[];
  points: number[] | null;
  status: Status;
  forfeit?: boolean;
  room?: string;
  game?: string;
  real_board?: boolean;
  present?: boolean[];
  wait_left_ms?: number;
}

export interface WallBoard extends Board {
  position?: string;
  last?: Point;
  colours?: (Colour | null)[];
  turn?: number;
  clocks?: number[];
  running?: number;
}

export interface TournamentSummary {
  code: string;
  title: string;
  format: Format;
  status: Status;
  round: number;
  rounds: number;
  players: number;
  created: number;
  organiser?: boolean;
  entered?: boolean;
  has_board?: boolean;
}

export interface OwnEntry {
  member: number;
  name: string;
  status?: EntryStatus;
  points: number;
  place: number;
  board?: Board;
}

export interface Tournament extends TournamentSummary {
  type: "tournament";
  club: string;
  club_title?: string;
  standalone?: boolean;
  settings: Settings;
  wait_s?: number;
  automatic?: boolean;
  pause_s?: number;
  closed?: boolean;
  published?: boolean;
  ended?: boolean;
  unfinished?: number;
  draft?: boolean;
  next_round_in_ms?: number;
  you?: OwnEntry;
  page_url?: string;
}

export interface CrossTableCell {
  opponent: number;
  points: number | null;
  board: number;
  opens?: boolean;
  forfeit?: boolean;
  game?: string;
}

export interface StandingsRow {
  number: number;
  place: number;
  member: number;
  name: string;
  status: EntryStatus;
  points: number;
  buchholz: number;
  berger: number;
  wins: number;
  rounds: (CrossTableCell | null)[];
}

export interface Standings extends Paged {
  type: "standings";
  tournament: string;
  round: number;
  rows: StandingsRow[];
}

export interface Pairings extends Paged {
  type: "pairings";
  tournament: string;
  round: number;
  draft?: boolean;
  boards: Board[];
}

export interface Wall {
  type: "wall";
  tournament: string;
  round: number;
  count: number;
  boards: WallBoard[];
}

export interface Member {
  member: number;
  name: string;
  rating: number;
  games: number;
  provisional?: boolean;
  online?: boolean;
  room?: string;
  linked?: boolean;
  bot?: boolean;
  silenced?: boolean;
  card?: string;
}

export interface MemberGame {
  opponent: number;
  name: string;
  points: number;
  finished: number;
  rating: number;
  opens?: boolean;
  game?: string;
  tournament?: string;
  title?: string;
}

export interface MemberPage extends Member, Paged {
  type: "member";
  club: string;
  deviation: number;
  wins: number;
  draws: number;
  losses: number;
  history: { at: number; rating: number }[];
  results: MemberGame[];
}

export interface Challenge extends Board {
  from: number;
  settings: Settings;
}

export interface Organiser {
  organiser: number;
  name: string;
  you?: boolean;
}

export interface Club {
  type: "club";
  code: string;
  title: string;
  members: number;
  challenges: Challenge[];
  standalone?: boolean;
  chat?: boolean;
  no_chat?: boolean;
  organiser?: boolean;
  you?: Member;
  organisers?: Organiser[];
  invitation?: string;
  homework?: number;
  page_url?: string;
}

export interface Roster extends Paged {
  type: "roster";
  club: string;
  members: Member[];
}

export interface Cards {
  type: "cards";
  club: string;
  members: Member[];
}

export interface Tournaments extends Paged {
  type: "tournaments";
  club: string;
  tournaments: TournamentSummary[];
}

export interface ClubChatLine {
  at: number;
  member: number;
  name: string;
  text: string;
  names: string[];
}

export interface ClubChat extends Paged {
  type: "club_chat";
  club: string;
  lines: ClubChatLine[];
}

export interface ClubSummary {
  code: string;
  title: string;
  organiser?: boolean;
  name?: string;
  challenges?: number;
  homework?: number;
}

export interface MyClubs {
  type: "my_clubs";
  clubs: ClubSummary[];
  tournaments: TournamentSummary[];
  elsewhere?: string;
}

export interface Done {
  type: "done";
}

/** What answers each query. */
export interface Queries {
  tournament: Tournament;
  standings: Standings;
  pairings: Pairings;
  wall: Wall;
  club: Club;
  roster: Roster;
  member: MemberPage;
  tournaments: Tournaments;
  club_chat: ClubChat;
  homework: Homework;
  homework_results: HomeworkResults;
}

/** What answers each command. */
export interface Commands {
  new_tournament: Tournament;
  enter: Tournament;
  withdraw: Tournament;
  set_entry: Tournament;
  draft_round: Tournament;
  swap: Tournament;
  next_round: Tournament;
  set_result: Tournament;
  set_tournament: Tournament;
  delete_tournament: Done;
  new_club: Club;
  use_card: Club;
  challenge: Club;
  cancel_challenge: Club;
  sign_out: Done;
  add_members: Cards;
  set_member: Club;
  reissue: Cards;
  remove_member: Club;
  set_club: Club;
  remove_organiser: Club;
  delete_club: Done;
  set_homework: Homework;
  drop_puzzles: Homework;
  delete_homework: Homework;
  stop_following: Done;
  qr_code: { type: "qr_code"; rows: string[] };
}

export type ClubAnswers = Queries & Commands;
