// The text that Newsday and other BrainsOnly puzzles come in. Its lines have no names, only an order: a word, the date,
// title, author, width, height, the two counts of clues, the rows, and the across and down clues without numbers.
import { InputError } from '../../common/errors';
import { findSlots } from '../../puzzle/numbering';
import type { Cell } from '../../puzzle/puzzle';
import { assemble } from '../core/assemble';
import type { PuzzleFile, Reader } from '../core/format';
import { checkClueLength } from '../core/limits';
import { numberInOrder } from '../core/placement';
import { filledLines, readTextGrid, toGrid } from '../core/text-grid';

const HEAD_LINES = 16;
const HEAD = /^\d{6}(?:\d\d)?\n((?:.*\n){0,2})(\d{1,4})\n(\d{1,4})\n(\d{1,5})\n(\d{1,5})$/m;
/** "%" before a square circles it and "^" shades it. Commas join the letters of a rebus. */
const SQUARE = /[%^]{0,2}\S(?:,\S)*/gu;
const KINDS: Record<string, Cell['kind'] | undefined> = { '#': 'block', '.': 'void' };

const linesOf = (text: string): string[] => filledLines(text.split('\n'));

function readNewsday(text: string): PuzzleFile {
  const lines = linesOf(text).join('\n');
  const [head = '', credits = '', ...numbers] = HEAD.exec(lines) ?? [];
  const [width, height, across, down] = numbers.map(Number);
  const body = linesOf(lines.slice(lines.indexOf(head) + head.length));
  body.forEach(checkClueLength);
  const rows = body.slice(0, height);
  // Dots are squares outside a shaped grid, unless they only pad the rows past their stated width.
  const isPadded = rows.some((row) => (row.match(SQUARE)?.length ?? 0) > width);
  const typed = readTextGrid(rows, (row) => (isPadded ? row.replaceAll('.', '') : row).match(SQUARE) ?? []);
  const clues = body.slice(height);
  if (typed.cols !== width || clues.length !== across + down) {
    const [stated, found] = [
      `${width} columns and ${across + down} clues`,
      `${typed.cols} and ${clues.length}`,
    ];
    throw new InputError(`This Newsday file states ${stated}, but has ${found}.`);
  }
  const grid = toGrid(typed, (square) => ({
    kind: KINDS[square.slice(-1)] ?? 'open',
    circled: /^\^?%./.test(square),
    shaded: /^%?\^./.test(square),
  }));
  const slots = findSlots(grid);
  const [title, byline] = credits.split('\n');
  const [, notes, author] = /^(?:<NOTEPAD>(.*)<\/NOTEPAD>)?(.*)/.exec(byline ?? '') ?? [];
  return assemble({
    title,
    author,
    notes,
    grid,
    clues: [
      ...numberInOrder(slots, 'across', clues.slice(0, across)),
      ...numberInOrder(slots, 'down', clues.slice(across)),
    ],
    solution: typed.marks.map((square) => square.replace(/^[%^]+(?=.)|,(?=.)/g, '')),
  });
}

export const newsdayReader: Reader = {
  recognises: ({ text }) => HEAD.test(linesOf(text).slice(0, HEAD_LINES).join('\n')),
  read: ({ text }) => readNewsday(text),
};
