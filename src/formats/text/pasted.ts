// Any text may hold a few lines that look like a grid, so this reader wants evidence, and accounts for every line.
import { InputError } from '../../common/errors';
import { makePuzzle } from '../../puzzle/numbering';
import { isOpen } from '../../puzzle/puzzle';
import { assemble } from '../core/assemble';
import type { PuzzleFile, Reader } from '../core/format';
import { filledLines } from '../core/text-grid';
import { describeLeftOut, parseClueLists } from './clue-lists';
import { findGrids, type FoundGrid, isGridLabel } from './find-grids';
import { anyHeading, sortLines } from './headings';
import { otherKindOf } from './other-kinds';
import { withTabs } from './spreadsheet';
import { guessBlocks, isBlockMark, isLetter, readTypedGrid, type TypedGrid } from './typed-grid';

/** A grid without clues may have a title, a byline and little else. */
const MAX_LINES_WITH_BARE_GRID = 4;
/** Of the runs of lines that could be grids, so many of the largest are considered. */
const MAX_GRIDS = 20;
const NUMBERED_LINE = /^\s*\d{1,3}[.):]?\s+\S/;

const areaOf = ({ rows }: FoundGrid): number => rows.length * rows[0].length;

/** Whether the marks alone say that this is a grid, and not some words, a ruled line or a drawing. */
function looksLikeGrid({ rows }: FoundGrid): boolean {
  const marks = rows.flat();
  const letters = marks.filter(isLetter).join('');
  if (marks.every((mark) => isLetter(mark) || /[-_?]/.test(mark))) return false;
  if (letters.length <= marks.length / 2) return !marks.every(isBlockMark);
  if (rows.some((row) => row.length !== rows[0].length))
    return !/\p{Ll}/u.test(letters) && marks.some(isBlockMark);
  const hasInnerBlock = rows.some((row) => row.slice(1).some(isBlockMark));
  return hasInnerBlock || (!/\p{Ll}/u.test(letters) && rows.some((row) => !row.every(isLetter)));
}

interface Layout {
  grids: FoundGrid[];
  /** The text without its grids and their labels. */
  rest: string;
}

/** Letters alone are a grid only above lists of clues, or beside a pattern of the same size. */
function findLayout(pasted: string): Layout | undefined {
  if (otherKindOf(pasted)) return undefined;
  const text = withTabs(pasted);
  const lines = text.split('\n');
  const found = findGrids(lines)
    .sort((a, b) => areaOf(b) - areaOf(a))
    .slice(0, MAX_GRIDS);
  if (found.length === 0) return undefined;
  const lists = sortLines(text);
  const cluesStart = lists?.above.length ?? 0;
  const isEven = ({ rows }: FoundGrid): boolean => rows.every((row) => row.length === rows[0].length);
  const isAboveClues = (grid: FoundGrid): boolean =>
    grid.end <= cluesStart && (isEven(grid) || grid.rows.length > 2);
  const main = found.find((grid) => looksLikeGrid(grid) || isAboveClues(grid));
  if (!main) return undefined;
  const grids = found.filter(
    (grid) =>
      (grid.rows.length === main.rows.length && areaOf(grid) === areaOf(main)) ||
      (looksLikeGrid(grid) && isEven(grid) && grid.rows.length > 2),
  );
  const isUsed = (line: string, at: number): boolean =>
    grids.some(
      ({ start, end }) =>
        (at >= start && at < end) ||
        (isGridLabel(line) && (at < cluesStart || !lists || (at < start && at >= start - 2))),
    );
  const rest = lines.filter((line, at) => !isUsed(line, at) || anyHeading(line));
  const others = filledLines(rest);
  const isCrowded = others.length > MAX_LINES_WITH_BARE_GRID || (others.length > 0 && main.rows.length < 3);
  const hasNumberedLines = others.filter((line) => NUMBERED_LINE.test(line)).length > 1;
  return lists || !isCrowded || (hasNumberedLines && main.rows.length > 2)
    ? { grids, rest: rest.join('\n') }
    : undefined;
}

/** A full grid is the solution, and some letters are somebody's start on it. A text may show both. */
function readGrids(
  found: FoundGrid[],
): Pick<TypedGrid, 'grid'> & { solution?: string[]; letters?: string[] } {
  const typed = found.slice(0, 3).map(({ rows }) => readTypedGrid(rows, guessBlocks(rows.flat())));
  const shapes = typed.map(({ grid }) => `${grid.cols} ${grid.cells.map(isOpen).join()}`);
  const full = typed.filter(({ grid, letters }) =>
    grid.cells.every((cell, id) => !isOpen(cell) || letters[id]),
  );
  const started = typed.filter((each) => !full.includes(each));
  if (new Set(shapes).size > 1 || full.length > 1 || started.length > 1) {
    throw new InputError(
      `The text has ${found.length} grids, which are not one puzzle and its solution. Paste one puzzle at a time.`,
    );
  }
  return { grid: typed[0].grid, solution: full[0]?.letters, letters: started[0]?.letters };
}

function readCredits(lines: string[]): { title: string; author?: string; copyright?: string; notes: string } {
  const prose = filledLines(lines).filter((line) => /[\p{L}\d]/u.test(line));
  const byline = prose.find((line, at) => /^author:/i.test(line) || (at > 0 && /^by\s/i.test(line)));
  const copyright = prose.find((line) => /^(©|\(c\)|copyright\b)/i.test(line));
  const [title = '', ...notes] = prose.filter((line) => line !== byline && line !== copyright);
  return {
    title: title.replace(/^(title:|#+\s)/i, ''),
    author: byline?.replace(/^(by|author:)/i, ''),
    copyright: copyright?.replace(/^copyright:/i, ''),
    notes: notes.join('\n'),
  };
}

function readPasted(text: string): PuzzleFile {
  const layout = findLayout(text);
  if (!layout) throw new InputError('The text has no grid of # and . marks.');
  const squares = readGrids(layout.grids);
  const lists = sortLines(layout.rest);
  const above = lists?.above ?? layout.rest.split('\n');
  if (!lists && above.filter((line) => NUMBERED_LINE.test(line)).length > 1) {
    throw new InputError(
      'The text has a grid and numbered lines, but no headings. Put “Across” or “Down” on a line above each list.',
    );
  }
  const { clues, leftOut } = parseClueLists(lists, makePuzzle(squares.grid));
  const credits = readCredits(above);
  const file = assemble({ ...credits, notes: [credits.notes, '', ...leftOut].join('\n'), ...squares, clues });
  if (leftOut.length === 0) return file;
  return {
    ...file,
    warnings: [`${describeLeftOut(leftOut)} See the puzzle’s notes.`, ...(file.warnings ?? [])],
  };
}

export const pastedReader: Reader = {
  recognises: ({ text }) => findLayout(text) !== undefined,
  read: ({ text }) => readPasted(text),
};
