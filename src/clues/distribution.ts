import type { Job } from '../common/job';
import type { ExpertId } from '../experts/catalog';
import type { Referent } from '../experts/cross-reference';
import type { Derivation } from '../experts/derivation';
import type { PhraseLattice } from '../experts/phrase-lattice';
import type { Shelf } from '../knowledge/lexicon';
import type { Entry, EntryId } from '../puzzle/puzzle';

export type SolverEntry = Pick<Entry, 'label' | 'list' | 'cells' | 'clue' | 'enumeration' | 'partOf'>;

/** An expert that stands behind an answer, and how it got there. */
export interface Source {
  expert: ExpertId;
  derivation: Derivation;
}

/** Each expert's proposals for one entry, best first. */
export type ExpertAnswers = Partial<Record<ExpertId, string[]>>;

export interface ClueProgress {
  stage: 'clues';
  done: number;
  total: number;
}

/** What one clue says about every string of one length. It is all that the grid solver knows of clues. */
export interface Distribution {
  shelf: Shelf;
  /** A quick estimate of `logProbability` for each answer on the shelf. */
  logs: Float32Array;
  /** The answers to consider whatever the crossings say. They need not be on the shelf. */
  shortlist: string[];
  /** Further answers, off the shelf, to consider when the crossings fit them. */
  extras?: ReadonlySet<string>;
  /** The chances of an unlisted phrase, which the lattice spreads out, and of any other unlisted string. */
  phraseMass: number;
  spellingMass: number;
  makeLattice(): PhraseLattice | undefined;
  /** Finite for any string of the right length. */
  logProbability(answer: string): number;
  wordsOf(answer: string): string[];
  sourcesOf(answer: string): Source[];
  expertAnswers(): ExpertAnswers;
}

/** An entry, and how many letters its answer has: more than its squares, if it holds a rebus. */
export interface Question {
  entry: EntryId;
  length: number;
}

/** What the grid has shown since a clue was first read. */
export interface Findings {
  /** The letters that the crossings are fairly sure of, with `?` for the rest. */
  pattern: string;
  /** The entries that the clue names, once all of them are known. */
  referents: Referent[];
}

/** Reads a puzzle's clues, in one style. */
export interface ClueReader {
  /** Remembers what it has read, so asking twice is cheap. */
  read(questions: Question[], job: Job<ClueProgress>): Promise<Distribution[]>;
  /** Just `Distribution.logs`, roughly and cheaply. A reader that has this is searched for tricks. */
  skim?(questions: Question[], job: Job<ClueProgress>): Promise<Float32Array[]>;
  /** A better distribution in the light of the findings, or nothing if they change nothing. */
  reread(question: Question, findings: Findings): Distribution | undefined;
  /** No longer remembers a reading, so that it goes with the last belief that uses it. */
  forget?(question: Question): void;
  /** Frees the scores of all that it has read. Its distributions may not be used again. */
  close(): void;
}
