// Puts lines in reading order, and notes what the layout says about each.
import type { Direction } from '../../puzzle/puzzle';
import { bestBy, median, share } from '../stats';
import type { TextLine } from './read-text';
import { headingOf, type Lead, leadsOf, textOf } from './wording';

export interface PlacedLine {
  line: TextLine;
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

function chainColumns(lines: TextLine[]): TextLine[][] {
  const columns: TextLine[][] = [];
  for (const line of lines.toSorted((a, b) => a.baseline - b.baseline)) {
    const distanceTo = (column: TextLine[]): number => {
      const last = column[column.length - 1];
      const shift = Math.abs(line.left - last.left) / line.size;
      const drop = (line.baseline - last.baseline) / line.size;
      return shift < MAX_SHIFT && drop > 0.6 && drop < MAX_DROP ? drop + shift / 2 : Infinity;
    };
    const column = bestBy(columns, (candidate) => -distanceTo(candidate));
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
  return bands.flatMap((band) => band.sort((a, b) => a[0].top - b[0].top));
}

function placeColumn(column: TextLine[]): PlacedLine[] {
  const texts = column.map(textOf);
  const isNumbered = (index: number): boolean =>
    /^\d{1,3}\S{0,2} /.test(texts[index]) && column[index].words.length > 1;
  const indents = column.map((line, index): PlacedLine['indent'] => {
    // Only near neighbours are compared, because a photographed column may lean.
    const near = [-1, 1, -2, 2, -3, 3, -4, 4]
      .map((step) => index + step)
      .filter((at) => column[at] && isNumbered(at));
    if (near.length === 0) return undefined;
    const textLeft = median(near.slice(0, 3).map((at) => column[at].words[1].left));
    return line.left < textLeft - 0.7 * line.size ? 'number' : 'text';
  });
  const wrapped = indents.filter((indent, index) => indent && !isNumbered(index) && !headingOf(texts[index]));
  const isHanging = wrapped.length === 0 || share(wrapped, (indent) => indent === 'text') >= 0.5;
  return column.map((line, index) => {
    const above = column[index - 1];
    const isAlike = above && Math.abs(Math.log(line.size / above.size)) < 0.4;
    return {
      line,
      text: texts[index],
      leads: leadsOf(texts[index]),
      heading:
        isHanging &&
        indents[index] === 'text' &&
        /[a-z]/.test(texts[index]) &&
        index > 0 &&
        line.baseline - above.baseline < 2 * line.size
          ? undefined
          : headingOf(texts[index]),
      startsColumn: index === 0,
      followsClosely: isAlike === true && line.baseline - above.baseline < 2.6 * line.size,
      indent: isHanging ? indents[index] : undefined,
    };
  });
}

export const inReadingOrder = (lines: TextLine[]): PlacedLine[] => chainColumns(lines).flatMap(placeColumn);
