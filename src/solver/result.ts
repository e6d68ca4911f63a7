import type { ClueProgress, Source } from '../clues/distribution';
import type { CellId, ClueStyle, EntryId } from '../puzzle/puzzle';
import type { Trace } from './trace/trace';
import type { Trick } from './tricks/trick';

export interface Placement {
  cell: CellId;
  text: string;
}

/** A letter that a crossing entry supplied, where the answer and its rival differ. */
export interface Crossing {
  entry: EntryId;
  cell: CellId;
  letter: string;
}

/** One commitment, in the order in which the solver made it. Applying every step's placements to the squares that the solve began with gives the grid. */
export interface Step {
  /** A repair or a rebus overwrites letters placed earlier. */
  kind: 'place' | 'repair' | 'rebus';
  entry: EntryId;
  answer: string;
  placements: Placement[];
  /** How sure the solver was at that moment, and how sure from the clue alone. */
  probability: number;
  fromClue: number;
  /** What it beat: the runner-up, or the answer that a repair replaced. */
  rival?: { answer: string; probability: number };
  /** The crossings that favoured it over the rival. */
  decidedBy: Crossing[];
  /** The grid's log score around a repair or trick. Steps that were only worth making together share one. */
  score?: { before: number; after: number };
}

export interface SolveResult {
  style: ClueStyle;
  /** Text by cell; "" where no entry passes. */
  letters: string[];
  /** The chance, by cell, that its text is right. */
  confidence: number[];
  steps: Step[];
  /** The hypothesis about the theme that explained the grid best, if any beat having none. */
  trick?: Trick;
  /** If the solve was asked to record one. */
  trace?: Trace;
}

export type SolveProgress =
  | ClueProgress
  /** `letters` is the best grid so far; from `repair` on it is full. */
  | { stage: 'crossings' | 'repair'; letters: string[]; confidence: number[] };

export interface Candidate {
  answer: string;
  /** The answer as words, such as SO FAR. */
  words: string[];
  fromClue: number;
  /** Given the typed letters and, after a solve, the beliefs of the crossing entries. */
  withCrossings: number;
  sources: Source[];
  /** The crossings that most favour it over the best other candidate. */
  decidedBy: Crossing[];
}
