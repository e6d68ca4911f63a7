import { InputError } from '../common/errors';
import { quote } from '../formats/core/parsed';
import { withoutFence } from '../formats/core/text-grid';
import {
  findUnclearBlanks,
  isBlankLine,
  isLetter,
  isMark,
  isTableRow,
  readTypedGrid,
  splitRows,
} from '../formats/text/typed-grid';
import type { FillProblem } from './fill/problem';

/** The most rows, or columns, that autofill takes on. */
export const MAX_FILL_SIDE = 50;
export const MAX_PATTERN_BYTES = 2 ** 20;

const TOO_LARGE = `The grid is larger than the limit of ${MAX_FILL_SIDE} squares a side.`;

/** Reads rows of `#` for a block, `.` or a blank cell for an empty square, and letters that must stay. */
export function parseFillGrid(text: string): FillProblem {
  const lines = withoutFence(text.replace(/^sep=.$/im, '')).split(/\r\n?|\n/);
  if (lines.filter((line) => !isBlankLine(line)).length > MAX_FILL_SIDE) throw new InputError(TOO_LARGE);
  const label = lines.findIndex((line) => /\p{L}{2}/u.test(line) && !isTableRow(line));
  if (label >= 0 && lines.some((line) => isTableRow(line) && /[,;\t].*[^\s,;]/.test(line))) {
    throw new InputError(`Line ${label + 1}, ${quote(lines[label])}, is not a row of squares. Delete it.`);
  }
  const rows = splitRows(lines, 'pattern');
  if (rows.length === 0) throw new InputError('The grid is empty.');
  const width = rows[0].marks.length;
  for (const { marks, line } of rows) {
    const stray = marks.find((mark) => (isLetter(mark) ? !/[a-z]/i.test(mark) : !isMark(mark)));
    if (stray) {
      const legend = 'Use # for a block, . for an empty square, or a letter.';
      throw new InputError(`Line ${line + 1} has ${JSON.stringify(stray)}. ${legend}`);
    }
    if (marks.length !== width) {
      throw new InputError(`Line ${line + 1} has ${marks.length} squares, but the first row has ${width}.`);
    }
  }
  if (Math.max(width, rows.length) > MAX_FILL_SIDE) throw new InputError(TOO_LARGE);
  const unclear = findUnclearBlanks(rows);
  if (unclear) {
    throw new InputError(
      `${unclear} is blank, and may be squares or only a margin. Delete it, or type . in every empty square.`,
    );
  }
  return readTypedGrid(rows.map(({ marks }) => marks));
}
