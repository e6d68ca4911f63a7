// A puzzle under construction, and the edits to it. Every edit returns a new draft.
import { makePuzzle } from '../../puzzle/numbering';
import type { CellId, Grid, Puzzle } from '../../puzzle/puzzle';
import { type FillProblem, isComplete, patternOf } from '../fill/problem';

export const SYMMETRIES = ['rotational', 'mirror', 'none'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export const BLOCK = '#';
/** Autofill may replace only its own letters, and nothing at all replaces a theme letter. */
export const ORIGINS = ['typed', 'autofill', 'theme'] as const;
export type Origin = (typeof ORIGINS)[number];

export interface DraftSquare {
  /** A letter, `BLOCK` or "". */
  text: string;
  origin: Origin;
}

export interface Draft {
  title: string;
  author: string;
  rows: number;
  cols: number;
  symmetry: Symmetry;
  squares: DraftSquare[];
  /** By answer, so that a clue outlives renumbering and never ends up on another word. */
  clues: Record<string, string>;
}

type Layout = Pick<Draft, 'rows' | 'cols' | 'squares'>;

const EMPTY: DraftSquare = { text: '', origin: 'typed' };

/** From rows of `#` and `.`. */
export function newDraft(pattern: string[], symmetry: Symmetry = 'rotational'): Draft {
  const squares = [...pattern.join('')].map((mark) => (mark === BLOCK ? { ...EMPTY, text: BLOCK } : EMPTY));
  return {
    title: '',
    author: '',
    rows: pattern.length,
    cols: pattern[0].length,
    symmetry,
    squares,
    clues: {},
  };
}

export const lettersOf = ({ squares }: Layout): string[] =>
  squares.map(({ text }) => (text === BLOCK ? '' : text));

export function gridOf({ rows, cols, squares }: Layout): Grid {
  return { rows, cols, cells: squares.map(({ text }) => ({ kind: text === BLOCK ? 'block' : 'open' })) };
}

export const problemOf = (draft: Layout): FillProblem => ({ grid: gridOf(draft), letters: lettersOf(draft) });

export function puzzleOf(draft: Draft): Puzzle {
  const solution = lettersOf(draft);
  const puzzle = makePuzzle(
    gridOf(draft),
    ({ cells }) => draft.clues[patternOf(cells, solution)]?.trim() ?? '',
  );
  return { ...puzzle, title: draft.title.trim(), author: draft.author.trim(), solution };
}

export const isFull = (draft: Draft): boolean => draft.squares.every(({ text }) => text !== '');

export const isTheme = (draft: Draft, cells: CellId[]): boolean =>
  cells.every((cell) => draft.squares[cell].origin === 'theme');

/** The square that symmetry ties to this one; it may be the same square. */
export function partnerOf({ rows, cols, symmetry }: Draft, cell: CellId): CellId {
  if (symmetry === 'rotational') return rows * cols - 1 - cell;
  return symmetry === 'mirror' ? cell - (cell % cols) + (cols - 1 - (cell % cols)) : cell;
}

function changeSquares(
  draft: Draft,
  cells: CellId[],
  change: (square: DraftSquare, at: number) => DraftSquare,
): Draft {
  const squares = [...draft.squares];
  cells.forEach((cell, at) => (squares[cell] = change(squares[cell], at)));
  return squares.every((square, cell) => square === draft.squares[cell]) ? draft : { ...draft, squares };
}

/** Gives back the same draft where a theme letter is in the way. */
export function toggleBlock(draft: Draft, cell: CellId): Draft {
  const pair = [cell, partnerOf(draft, cell)];
  if (pair.some((member) => isTheme(draft, [member]))) return draft;
  if (draft.squares[cell].text !== BLOCK)
    return changeSquares(draft, pair, () => ({ ...EMPTY, text: BLOCK }));
  return changeSquares(draft, pair, (square) => (square.text === BLOCK ? EMPTY : square));
}

/** Writes one text, a letter or "", into each square. Blocks and theme letters stay. */
export function write(draft: Draft, cells: CellId[], texts: string[]): Draft {
  return changeSquares(draft, cells, (square, at) =>
    square.text === BLOCK || square.origin === 'theme' ? square : { text: texts[at], origin: 'typed' },
  );
}

/** Takes a fill's letters into the squares that are still empty. */
export function applyFill(draft: Draft, letters: string[]): Draft {
  return changeSquares(draft, [...letters.keys()], (square, cell) =>
    square.text === '' && letters[cell] ? { text: letters[cell], origin: 'autofill' } : square,
  );
}

export function clearLetters(draft: Draft, origins: Origin[], region = [...draft.squares.keys()]): Draft {
  return changeSquares(draft, region, (square) =>
    square.text !== BLOCK && origins.includes(square.origin) ? EMPTY : square,
  );
}

/** Locks a finished entry, or unlocks it except where it crosses another theme entry. */
export function toggleTheme(draft: Draft, entry: CellId[]): Draft {
  if (!isComplete(entry, lettersOf(draft))) return draft;
  if (!isTheme(draft, entry))
    return changeSquares(draft, entry, (square) => ({ ...square, origin: 'theme' }));
  const others = puzzleOf(draft).entries.filter(
    ({ cells }) => cells.join() !== entry.join() && isTheme(draft, cells),
  );
  const own = entry.filter((cell) => !others.some(({ cells }) => cells.includes(cell)));
  return changeSquares(draft, own.length > 0 ? own : entry, (square) => ({ ...square, origin: 'typed' }));
}

/** The squares of the rectangle with these two corners. */
export function rectangle({ rows, cols }: Pick<Draft, 'rows' | 'cols'>, from: CellId, to: CellId): CellId[] {
  const isBetween = (axis: (cell: CellId) => number, cell: CellId): boolean =>
    (axis(cell) - axis(from)) * (axis(cell) - axis(to)) <= 0;
  const rowOf = (cell: CellId): number => Math.floor(cell / cols);
  const colOf = (cell: CellId): number => cell % cols;
  return [...Array(rows * cols).keys()].filter((cell) => isBetween(rowOf, cell) && isBetween(colOf, cell));
}
