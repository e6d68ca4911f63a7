// Puts lines in reading order, and notes what the layout says about each.
import type { Direction } from '../../puzzle/puzzle';
import { bestBy, median, share } from '../stats';
import type { PrintedWord, TextLine } from './read-text';
import { headingOf, type Lead, leadsOf, textOf } from './wording';

export interface PlacedLine {
  line: TextLine;
  /** The line's own, or some of them where clues share lines. */
  words: PrintedWord[];
  text: string;
  leads: Lead[];
  heading?: Direction;
  startsColumn: boolean;
  /** Whether it follows the line above closely enough to be part of the same clue. */
  followsClosely: boolean;
  /** Where wrapped lines hang under the text, whether it starts out among the numbers or in with the text. */
  indent?: 'number' | 'text';
}

/** In heights of a capital: how far apart two lines of one column may start, sideways and downwards. */
const MAX_SHIFT = 5;
const MAX_DROP = 7;
const MAX_LEADING = 2.6;

/** OCR measures a line's size only roughly. */
export const areAlike = (a: TextLine, b: TextLine): boolean =>
  Math.max(a.size, b.size) < (a.typed ? 1.12 : 1.5) * Math.min(a.size, b.size);

export const followsClosely = (above: TextLine, line: TextLine): boolean =>
  areAlike(above, line) && line.baseline - above.baseline < MAX_LEADING * line.size;

/** Where its text starts, past any number. */
const textLeftOf = ({ words, left }: TextLine): number =>
  words.length > 1 && /^\d{1,3}\W?$/.test(words[0].text) ? words[1].left : left;

/** How far a line lies from the one above it in a column, or infinity if it cannot be next. */
function stepBetween(above: TextLine, line: TextLine): number {
  const shift =
    Math.min(
      Math.abs(line.left - above.left),
      Math.abs(textLeftOf(line) - textLeftOf(above)) + 2 * line.size,
    ) / line.size;
  const drop = (line.baseline - above.baseline) / line.size;
  return shift < MAX_SHIFT && drop > 0.6 && drop < MAX_DROP ? drop + shift / 2 : Infinity;
}

function chainColumns(lines: TextLine[]): TextLine[][] {
  const columns: TextLine[][] = [];
  for (const line of lines.toSorted((a, b) => a.baseline - b.baseline)) {
    const column = bestBy(columns, (candidate) => -stepBetween(candidate[candidate.length - 1], line));
    if (column) column.push(line);
    else columns.push([line]);
  }
  // Parts of one column that lie above one another go from the top down.
  const leftOf = (column: TextLine[]): number => median(column.map(({ left }) => left));
  const bands: TextLine[][][] = [];
  for (const column of columns.sort((a, b) => leftOf(a) - leftOf(b))) {
    const band = bands.at(-1);
    if (band && leftOf(column) - leftOf(band[0]) < MAX_SHIFT * column[0].size) band.push(column);
    else bands.push([column]);
  }
  return bands.flatMap((band) => band.sort((a, b) => a[0].baseline - b[0].baseline));
}

/** Each line's indent, or none at all in a column whose wrapped lines start under the numbers. */
function findIndents(column: TextLine[], texts: string[]): PlacedLine['indent'][] {
  const isNumbered = (index: number): boolean => /^\d{1,3}\S{0,2} /.test(texts[index] ?? '');
  const indents = column.map((line, index): PlacedLine['indent'] => {
    // Only near neighbours are compared, because a photographed column may lean.
    const near = [-1, 1, -2, 2, -3, 3, -4, 4].map((step) => index + step).filter(isNumbered);
    if (near.length === 0) return undefined;
    const textLeft = median(near.slice(0, 3).map((at) => column[at].words[1].left));
    return line.left < textLeft - 0.7 * line.size ? 'number' : 'text';
  });
  const wrapped = indents.filter((indent, index) => indent && !isNumbered(index) && !headingOf(texts[index]));
  return share(wrapped, (indent) => indent === 'number') > 0.5 ? [] : indents;
}

function placeColumn(column: TextLine[]): PlacedLine[] {
  const texts = column.map(textOf);
  const indents = findIndents(column, texts);
  return column.map((line, index) => {
    const text = texts[index];
    const isClose = index > 0 && followsClosely(column[index - 1], line);
    // "Down" alone may also be the wrapped end of "See 5 Down".
    const isWrapped =
      isClose && /[a-z]/.test(text) && (indents[index] === 'text' || /\d-?$/.test(texts[index - 1]));
    return {
      line,
      words: line.words,
      text,
      leads: leadsOf(text).filter(({ mended }) => !mended || !line.typed || /^\d{3}/.test(text)),
      heading: isWrapped ? undefined : headingOf(text),
      startsColumn: index === 0,
      followsClosely: isClose,
      indent: indents[index],
    };
  });
}

function byPage(lines: TextLine[]): TextLine[][] {
  const pages = [...new Set(lines.map(({ page = 0 }) => page))].sort((a, b) => a - b);
  return pages.map((number) => lines.filter(({ page = 0 }) => page === number));
}

/** Down each column, from left to right. */
export const inReadingOrder = (lines: TextLine[]): PlacedLine[] =>
  byPage(lines).flatMap(chainColumns).flatMap(placeColumn);

/** As a PDF sets them, which also holds where lists lie above one another or flow around the grid. */
export function inTypedOrder(lines: TextLine[]): PlacedLine[] {
  const columns: TextLine[][] = [];
  for (const line of byPage(lines.filter(({ typed }) => typed)).flat()) {
    const last = columns.at(-1)?.at(-1);
    if (last && last.page === line.page && stepBetween(last, line) < Infinity)
      columns[columns.length - 1].push(line);
    else columns.push([line]);
  }
  return columns.flatMap(placeColumn);
}
