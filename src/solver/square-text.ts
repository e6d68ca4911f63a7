// What a square's text means to the entries through it.
import { series } from '../knowledge/series';
import type { Direction } from '../puzzle/puzzle';
import { toAnswer } from '../text/letters';

/** Entries skip a square that holds this. */
export const EMPTY_SQUARE = '-';
const LETTERS = /^[A-Z]+$/;
const TWO_WAY = /^([A-Z]+)\/([A-Z]+)$/;

export const DIGIT_NAMES = series('cardinals').slice(0, 10).map(toAnswer);

export const wayOf = ({ list }: { list: string }): Direction => (list === 'down' ? 'down' : 'across');

/** The letters that an entry reads in a square. A free square, or a symbol, is `?` for any one letter. */
export function readSquare(text: string, way: Direction): string {
  if (LETTERS.test(text)) return text;
  if (text === EMPTY_SQUARE) return '';
  if (/^\d$/.test(text)) return DIGIT_NAMES[Number(text)];
  const halves = TWO_WAY.exec(text);
  return halves ? halves[way === 'across' ? 1 : 2] : toAnswer(text) || '?';
}

/** The text of a square that is read in these ways. */
export const makeSquare = (across: string, down: string): string =>
  across === down ? across || EMPTY_SQUARE : `${across}/${down}`;

export const isTwoWay = (text: string): boolean => TWO_WAY.test(text);

/** Whether a square holds anything but one letter for both its entries. */
export const isTrickText = (text: string): boolean =>
  readSquare(text, 'across').length !== 1 || isTwoWay(text);

/** Where one entry reads several letters and the other just one, solutions print only the several. */
export function printSquare(text: string): string {
  const [, across = '', down = ''] = TWO_WAY.exec(text) ?? [];
  if (across.length === 1 && down.length > 1) return down;
  return down.length === 1 && across.length > 1 ? across : text;
}
