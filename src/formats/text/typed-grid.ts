// The one reader of grids as people type or paste them, for puzzles and for fill patterns alike.
import type { Grid } from '../../puzzle/puzzle';
import type { Side } from '../core/cells';
import { BLOCK_MARKS, readTextGrid, rowMarks, toGrid } from '../core/text-grid';

export interface TypedGrid {
  grid: Grid;
  /** Upper case by cell, "" in a block or an empty square. */
  letters: string[];
}

/** Stands for a spreadsheet's cell that has nothing in it. */
const BLANK = ' ';
const EMPTY_MARKS = '._-?□⬜◻·';
const MAX_ROW_LENGTH = 2000;

export const isLetter = (mark: string): boolean => /^\p{L}$/u.test(mark);
export const isBlockMark = (mark: string): boolean => BLOCK_MARKS.includes(mark);
const isEmptyMark = (mark: string): boolean => EMPTY_MARKS.includes(mark);
export const isMark = (mark: string): boolean =>
  mark === BLANK || isLetter(mark) || isBlockMark(mark) || isEmptyMark(mark);

/** A row of a spreadsheet or table, in which each field is one square. */
function splitFields(line: string): string[] | undefined {
  const separator = /[\t,;|]/.exec(line)?.[0];
  if (!separator) return undefined;
  const fields = line.replace(/^\s*\|(.*)\|\s*$/, '$1').split(separator);
  const marks = fields.map(
    (field) =>
      field
        .trim()
        .replace(/^"(.*)"$/, '$1')
        .replace('\uFE0F', '') || BLANK,
  );
  return marks.every((mark) => mark.length === 1) ? marks : undefined;
}

export const splitRow = (line: string): string[] =>
  splitFields(line) ?? rowMarks(line.replace(/[,;]+\s*$|\uFE0F/g, '').replace(/^\s*"(.*)"\s*$/, '$1'));

export const isBlankLine = (line: string): boolean => /^[\s,;]*$/.test(line);
export const isTableRow = (line: string): boolean =>
  line.length <= MAX_ROW_LENGTH && splitFields(line) !== undefined;

/** Marks side by side, or each apart from the next, but not words. */
export function isRow(line: string): boolean {
  if (line.length > MAX_ROW_LENGTH || isBlankLine(line)) return false;
  const marks = splitRow(line);
  const groups = line.trim().split(/\s+/).length;
  return (
    marks.length > 1 && marks.every(isMark) && (isTableRow(line) || groups === 1 || groups === marks.length)
  );
}

export interface TypedRow {
  line: number;
  marks: string[];
}

const isBlank = (marks: string[]): boolean => marks.every((mark) => mark === BLANK);
const isSquare = (rows: TypedRow[]): boolean => rows.length === rows[0].marks.length;
const countBlocks = (rows: TypedRow[]): number =>
  rows.flatMap(({ marks }) => marks.filter(isBlockMark)).length;

/** Whether there are blocks, and they lie the same after a half turn or, if `orMirrored`, in a mirror. */
function isSymmetric(rows: TypedRow[], orMirrored = false): boolean {
  const matches = (opposite: TypedRow[]): boolean =>
    rows.every(({ marks }, row) =>
      marks.every(
        (mark, col) => isBlockMark(mark) === isBlockMark(opposite[row].marks.at(-1 - col) ?? BLANK),
      ),
    );
  return countBlocks(rows) > 0 && (matches(rows.toReversed()) || (orMirrored && matches(rows)));
}

/** How many blank rows and columns lie at each edge. */
function blankEdges(rows: TypedRow[]): Record<Side, number> {
  const written = rows.filter(({ marks }) => !isBlank(marks));
  const fewest = (count: (marks: string[]) => number): number =>
    Math.min(...written.map(({ marks }) => count(marks)));
  return {
    top: rows.indexOf(written[0]),
    bottom: rows.length - 1 - rows.indexOf(written[written.length - 1]),
    left: fewest((marks) => marks.findIndex((mark) => mark !== BLANK)),
    right: fewest((marks) => marks.toReversed().findIndex((mark) => mark !== BLANK)),
  };
}

/** So many blocks are seldom symmetric by chance. */
const TELLING_BLOCKS = 4;

/** Blank rows and columns are margins where the blocks are symmetric only without them. */
function withoutMargins(rows: TypedRow[]): TypedRow[] {
  if (isSymmetric(rows, true) || rows.some(({ marks }) => marks.length !== rows[0].marks.length)) return rows;
  const { top, bottom, left, right } = blankEdges(rows);
  const width = rows[0].marks.length;
  const crop = (above: number, before: number): TypedRow[] =>
    rows
      .slice(top - above, rows.length - bottom + above)
      .map(({ line, marks }) => ({ line, marks: marks.slice(left - before, width - right + before) }));
  // A symmetric grid has as many blank rows at its top as at its bottom, and seldom more than three.
  const depths = (most: number): number[] => [3, 2, 1, 0].filter((depth) => depth <= most);
  const crops = depths(Math.min(top, bottom))
    .flatMap((above) => depths(Math.min(left, right)).map((before) => crop(above, before)))
    .filter((each) => isSymmetric(each));
  const isTelling = countBlocks(rows) >= TELLING_BLOCKS;
  if (isSquare(rows) && !isTelling) return rows;
  return crops.find(isSquare) ?? (isTelling && crops.length === 1 ? crops[0] : rows);
}

/** A blank row or last column that neither the grid's shape nor its symmetry shows to be squares. */
export function findUnclearBlanks(rows: TypedRow[]): string | undefined {
  if (isSquare(rows) || isSymmetric(rows, true)) return undefined;
  const blank = rows.findLast(({ marks }) => isBlank(marks));
  const { left, right } = blankEdges(rows);
  const isWide = rows[0].marks.length > rows.length;
  if (left + right > 0 && (isWide || !blank)) return `The ${right > 0 ? 'last' : 'first'} column`;
  return blank && `Line ${blank.line + 1}`;
}

/**
 * The squares of each line. A spreadsheet's blank cells are squares, even whole rows of them, unless the grid has
 * a mark for empty squares or, in a `puzzle`, a letter in most: then blank rows, and blank columns at its sides, are margins.
 */
export function splitRows(lines: string[], kind: 'puzzle' | 'pattern' = 'puzzle'): TypedRow[] {
  const all = lines.map((text, line) => ({ line, marks: splitRow(text), text }));
  const filled = all.filter(({ text }) => !isBlankLine(text));
  const rows = filled.map(({ marks }) => marks);
  if (rows.length === 0 || !filled.every(({ text, marks }) => isTableRow(text) || marks.length === 1)) {
    return filled.map(({ line, marks }) => ({ line, marks: marks.filter((mark) => mark !== BLANK) }));
  }
  const marks = rows.flat();
  const written = marks.filter((mark) => mark !== BLANK);
  const width = Math.max(...rows.map((row) => row.length));
  // Editors drop the tabs that end a line.
  const pad = (row: string[]): string[] =>
    marks.includes(BLANK) && !written.some(isEmptyMark)
      ? [...row, ...Array<string>(width - row.length).fill(BLANK)]
      : row;
  const isSolution = kind === 'puzzle' && marks.filter(isLetter).length >= marks.length / 2;
  if (!written.some(isEmptyMark) && !isSolution) {
    const kept = all.filter(({ text, marks: row }) => !isBlankLine(text) || row.length === width);
    return withoutMargins(kept.map(({ line, marks: row }) => ({ line, marks: pad(row) })));
  }
  const isWritten = (mark: string): boolean => mark !== BLANK;
  const start = Math.min(...rows.map((row) => row.findIndex(isWritten)));
  const end = Math.max(...rows.map((row) => row.findLastIndex(isWritten) + 1));
  return filled.map(({ line, marks: row }) => ({ line, marks: pad(row).slice(start, end) }));
}

/** In a puzzle without a "#", blocks are the Xs among empty squares, or the dots or blanks in a grid of letters. */
export function guessBlocks(marks: string[]): string {
  if (marks.some(isBlockMark)) return BLOCK_MARKS;
  const letters = marks.filter(isLetter);
  if (letters.every((mark) => /x/i.test(mark)) && letters.length < marks.length / 2) return 'Xx';
  if (marks.includes(BLANK)) return letters.length > 0 || marks.some(isEmptyMark) ? BLANK : BLOCK_MARKS;
  return letters.length > marks.length / 2 ? '.' : BLOCK_MARKS;
}

export function readTypedGrid(rows: string[][], blocks = BLOCK_MARKS): TypedGrid {
  const typed = readTextGrid(
    rows.map((row) => row.join('')),
    (row) => [...row],
  );
  return {
    grid: toGrid(typed, (mark) => ({ kind: blocks.includes(mark) ? 'block' : 'open' })),
    letters: typed.marks.map((mark) => (isLetter(mark) && !blocks.includes(mark) ? mark.toUpperCase() : '')),
  };
}
