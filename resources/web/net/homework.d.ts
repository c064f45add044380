// As docs/homework-protocol.md gives them. For the type checker; never served.

import type { Labelled, PuzzleStep } from "./learning.js";
import type { Colour, Rule } from "./protocol.js";

export interface Mark {
  state?: "solved" | "shown";
  tries?: number;
  hinted?: boolean;
  late?: boolean;
}

export interface Assignment {
  assignment: number;
  title: string;
  due?: string;
  puzzles: number;
  solved?: number;
  left?: number;
  finished?: number;
}

export interface Homework {
  type: "homework";
  assignments: Assignment[];
  draft?: number;
}

export interface Totals {
  tried: number;
  solved: number;
  at_once: number;
  hard?: boolean;
}

export interface HomeworkResults extends Assignment {
  type: "homework_results";
  rows: { member: number; name: string; marks: Mark[] }[];
  totals: Totals[];
}

export interface Preview {
  id: string;
  name?: string;
  size: number;
  rule: Rule;
  to_move: Colour;
  position: string;
  task: string;
  theme: Labelled;
  difficulty: Labelled;
}

export interface Added {
  type: "homework_added";
  received: number;
  checked: number;
  total: number;
  done: boolean;
  added: number;
  rejected: { number: number; name?: string; text: string }[];
  problems: number;
  warnings: string[];
}

export interface HomeworkStep extends PuzzleStep {
  type: "homework_puzzle";
  title: string;
  number: number;
  marks: Mark[];
  offers_solution: boolean;
}

export interface HomeworkAnswers {
  homework_preview: { type: "homework_preview"; puzzles: Preview[] };
  add_puzzles: Added;
  add_position: Added;
  add_file: Added;
  homework_puzzle: HomeworkStep;
  homework_move: HomeworkStep;
  homework_hint: HomeworkStep;
  homework_solution: HomeworkStep;
}
