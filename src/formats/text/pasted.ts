import { InputError } from '../../common/errors';
import { makePuzzle } from '../../puzzle/numbering';
import { isOpen } from '../../puzzle/puzzle';
import { assemble } from '../core/assemble';
import type { PuzzleFile, Reader } from '../core/format';
import { filledLines, readTextGrid, rowMarks, toGrid } from '../core/text-grid';
import { parseClueLists } from './clue-lists';
import { headingIn, withHeadings } from './headings';

const BLOCKS = '#■█⬛';
const EMPTIES = '._-?□⬜·';
const MARK = `[\\p{L}…${BLOCKS}${EMPTIES.replace('-', '\\-')}]`;
/** Marks side by side, or each apart from the next. */
const ROW = new RegExp(`^(?:${MARK}{2,1000}|…|${MARK}(?:\\s+${MARK}){1,1000})$`, 'u');

const hasPattern = (row: string): boolean => rowMarks(row).some((mark) => !/\p{L}/u.test(mark));

/** A word above the grid looks like a row. It is told by being letters alone, unlike the rows under it. */
function isTitle(line: string, rest: string[]): boolean {
  if (/^[-_]+$/.test(line)) return rest.length > 0 && !rest.some((row) => /[-_]/.test(row));
  if (hasPattern(line) || rest.length === 0) return false;
  const below = rest.join('');
  const otherCase = /\p{Ll}/u.test(line) && !/\p{Ll}/u.test(below);
  return otherCase || !/\p{L}/u.test(below) || rowMarks(line).length !== rowMarks(rest[0]).length;
}

interface Layout {
  /** The lines that are neither grid nor clues. */
  prose: string[];
  rows: string[];
  rest: string[];
}

/** The grid is the longest run of rows above the clues, or else a run of patterned rows that ends the text. */
function findLayout(text: string): Layout | undefined {
  const lines = filledLines(withHeadings(text).split('\n'));
  const heading = lines.findIndex(headingIn);
  const cluesStart = heading < 0 ? lines.length : heading;
  let [start, end] = [0, 0];
  for (let at = 0, from = 0; at < cluesStart; at++) {
    if (!ROW.test(lines[at])) from = at + 1;
    else if (at + 1 - from > end - start) [start, end] = [from, at + 1];
  }
  if (end - start < 2) {
    [start, end] = [lines.findLastIndex((line) => !ROW.test(line) || /\p{L}/u.test(line)) + 1, lines.length];
  }
  const maxTitleLines = 3;
  const last = Math.min(start + maxTitleLines, end);
  while (start < last && isTitle(lines[start], lines.slice(start + 1, end))) start++;
  const rows = lines.slice(start, end);
  if (rows.length < 2 || (heading < 0 && !rows.some(hasPattern))) return undefined;
  return {
    prose: lines.slice(0, cluesStart).toSpliced(start, rows.length),
    rows,
    rest: lines.toSpliced(start, rows.length),
  };
}

/** Without a "#", blocks are the Xs among dots, or the dots in a grid of letters. */
function blockMarks(marks: string[]): string {
  if (marks.some((mark) => BLOCKS.includes(mark))) return BLOCKS;
  const letters = marks.filter((mark) => !EMPTIES.includes(mark));
  if (letters.every((mark) => /x/i.test(mark)) && letters.length < marks.length / 2) return 'Xx';
  return letters.length > marks.length / 2 ? '.' : BLOCKS;
}

function readPasted(text: string): PuzzleFile {
  const layout = findLayout(text);
  if (!layout) throw new InputError('The text has no grid of # and . marks.');
  const typed = readTextGrid(layout.rows);
  const blocks = blockMarks(typed.marks);
  const grid = toGrid(typed, (mark) => ({ kind: blocks.includes(mark) ? 'block' : 'open' }));
  const letters = typed.marks.map((mark) => (EMPTIES.includes(mark) ? '' : mark));
  const isFull = grid.cells.every((cell, id) => !isOpen(cell) || letters[id]);
  const [title = '', ...others] = layout.prose.filter(
    (line) => /[\p{L}\d]/u.test(line) && !/^grid:?$/i.test(line),
  );
  const byline = others.find((line) => /^(by\s|author:)/i.test(line));
  return assemble({
    title: title.replace(/^(title:|#+\s)/i, ''),
    author: byline?.replace(/^(by|author:)/i, ''),
    notes: others.filter((line) => line !== byline).join('\n'),
    grid,
    clues: parseClueLists(layout.rest.join('\n'), makePuzzle(grid)),
    // A full grid is the solution; some letters are somebody's start on it.
    ...(isFull ? { solution: letters } : { letters }),
  });
}

export const pastedReader: Reader = {
  recognises: ({ text }) => findLayout(text) !== undefined,
  read: ({ text }) => readPasted(text),
};
