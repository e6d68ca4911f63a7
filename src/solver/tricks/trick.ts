// The hypothesis about a puzzle's theme that best explained its grid. It is plain data, for others to put into words.
import type { CellId, EntryId } from '../../puzzle/puzzle';

export type TrickKind =
  /** Squares hold several letters: one text repeated, or a family of them. */
  | 'rebus'
  /** Squares read one way across and another way down. */
  | 'two-way'
  /** Squares stay empty, and their entries skip them. */
  | 'empty'
  /** Answers are written backwards. */
  | 'reversed'
  | AlterationKind;

/** Long entries are familiar phrases with the same change made to each. */
export type AlterationKind = 'added' | 'dropped' | 'swapped' | 'moved';

/** In an alteration: one letter, which differs from entry to entry. */
export const ANY_LETTER = '?';

/** `added` has no `from`, `dropped` has no `to`, and `moved` has the same text in both. */
export interface Alteration {
  kind: AlterationKind;
  from: string;
  to: string;
}

/** The text of each square that is not one letter for both its entries. */
export type Squares = ReadonlyMap<CellId, string>;

export type SquareTexts = Pick<Squares, 'get'>;

export interface TrickSquare {
  cell: CellId;
  /** What each entry reads there; "" if it skips the square. */
  across: string;
  down: string;
}

export interface TrickEntry {
  entry: EntryId;
  /** What the grid hides: the answer in full, the right way round, or the phrase before it was altered. */
  answer: string;
  words: string[];
}

export interface Trick {
  kind: TrickKind;
  /** In grid order. Empty where the trick is in whole entries. */
  squares: TrickSquare[];
  entries: TrickEntry[];
  alteration?: Alteration;
  /** The log odds of the grid with the trick against the best grid without it. */
  gain: number;
}
