// As docs/learning-protocol.md gives them. For the type checker; never served.

import type { HomeworkAnswers } from "./homework.js";
import type { Colour, Point, Rule } from "./protocol.js";

export type Line = (Point | null)[];

export interface Foul {
  point: Point;
  foul: "overline" | "double_four" | "double_three";
  label: string;
}

/** A position, as the page asks about it. */
export interface Setup {
  size: number;
  rule: Rule;
  black: Point[];
  white: Point[];
  to_move: Colour;
}

export interface BoardView extends Setup {
  last?: Point;
  forbidden: Foul[];
  winner?: Colour;
  five?: Point[];
}

export interface Labelled {
  name: string;
  label: string;
  rules?: Rule[];
}

export interface Cause {
  lapse: "missed" | "ignored" | "allowed";
  winner: Colour;
  rows: Point[][];
  points: Point[];
  line: Point[];
  forbidden?: Foul;
}

export interface Appraisal {
  move: Point | null;
  colour: Colour;
  chance: number;
  outlook: string;
  better?: Line;
  flaw?: { kind: string; sign: string; label: string; text: string; causes: Cause[] };
}

export interface Refused {
  type: "refused";
  code: string;
  message: string;
}

export interface ReviewPart {
  type: "review";
  stage: "waiting" | "refining" | "done";
  total: number;
  refined: number;
  from: number;
  next?: number;
  moves: Appraisal[];
  turning_point?: number;
  turning_text?: string;
}

export interface Analysis {
  type: "analysis";
  lines: { line: Line; label: string; text: string }[];
  last?: Appraisal;
}

export interface Solution {
  type: "solution";
  result: "win" | "none" | "unknown";
  text: string;
  attacker: Colour;
  line: Line;
  defences: Point[];
  undecided: Point[];
}

export interface Puzzle {
  id: string;
  board: BoardView;
  colour: Colour;
  task: string;
  played: Point[];
  ply: number;
  wrong_moves: number;
  helped: boolean;
  over: boolean;
  theme?: Labelled;
  difficulty?: Labelled;
}

export interface Ruling {
  outcome: "right" | "solved" | "wrong" | "illegal" | "unproved";
  text: string;
  move: Point;
  line: Point[];
  cause?: Cause;
}

/** A puzzle as it stands after a request, whoever set it. */
export interface PuzzleStep {
  puzzle: Puzzle;
  stale?: boolean;
  ruling?: Ruling;
  hint?: { text: string; stones: Point[]; line: Point[] };
}

export interface RatedStep extends PuzzleStep {
  type: "puzzle";
  source: Labelled;
  rating: number;
  rating_change?: number;
  due: number;
}

export interface Learn {
  type: "learn";
  analysis: boolean;
  rating: number;
  solved: number;
  due: number;
  daily_solved: boolean;
  themes: Labelled[];
  difficulties: Labelled[];
  elsewhere?: string;
}

export interface Lesson {
  type: "lesson";
  steps: { title: string; moral: string; puzzle: Puzzle }[];
}

interface PositionAnswer {
  type: "position";
  board: BoardView;
  over?: boolean;
}

export interface LearningAnswers extends HomeworkAnswers {
  learn: Learn;
  puzzle: RatedStep;
  puzzle_move: RatedStep;
  puzzle_hint: RatedStep;
  puzzle_give_up: RatedStep;
  lesson: Lesson;
  lesson_move: PuzzleStep & { type: "lesson_step" };
  lesson_hint: PuzzleStep & { type: "lesson_step" };
  review: ReviewPart | { type: "own_puzzles"; count: number };
  position: PositionAnswer;
  analyse: PositionAnswer | Analysis;
  solve: Solution;
}
