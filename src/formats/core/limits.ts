import { InputError } from '../../common/errors';
import { MAX_SIDE } from '../../puzzle/puzzle';

const MAX_MEGABYTES = 20;
/** The largest puzzle file, before or after unzipping. */
export const MAX_PUZZLE_BYTES = MAX_MEGABYTES * 2 ** 20;
/** Room for the largest grid as JSON with one value a line. */
export const MAX_LINES = 500_000;
/** Twice what the largest grid has room for. */
export const MAX_CLUES = 2 * MAX_SIDE ** 2;
const MAX_CLUE_LENGTH = 10_000;
/** For the title, credits and notes together. */
export const MAX_NOTES_LENGTH = 100_000;
/** The squares of all entries together: each square of the largest grid in ten entries. */
export const MAX_ENTRY_SQUARES = 10 * MAX_SIDE ** 2;
/** The most letters in one rebus square. */
export const MAX_SQUARE_TEXT = 100;

export function checkFileSize(bytes: number, subject = 'The file'): void {
  if (bytes > MAX_PUZZLE_BYTES) {
    throw new InputError(`${subject} is larger than the limit of ${MAX_MEGABYTES} MB.`);
  }
}

export function checkGridSize(rows: number, cols: number): void {
  if (![rows, cols].every((side) => Number.isInteger(side) && side > 0)) {
    throw new InputError('The size of the grid is missing, or is not a whole number above zero.');
  }
  if (rows > MAX_SIDE || cols > MAX_SIDE) {
    throw new InputError(`The grid is ${cols}×${rows}, past the limit of ${MAX_SIDE}×${MAX_SIDE} squares.`);
  }
}

export function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit) {
    throw new InputError(`The puzzle is past the limit of ${limit.toLocaleString('en')} ${what}.`);
  }
}

export const checkClueLength = (clue: string): void =>
  checkLimit(clue.length, MAX_CLUE_LENGTH, 'characters in a clue');

/** Refuses text with too many of something before any parser has to work through them. */
export function checkCount(text: string, separator: string | RegExp, limit: number, what: string): void {
  checkLimit(text.split(separator, limit + 2).length - 1, limit, what);
}
