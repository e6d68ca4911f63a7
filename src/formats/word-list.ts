import { InputError } from '../common/errors';
import { stripAccents } from '../text/letters';
import type { Range } from '../common/range';
import {
  type Columns,
  fieldsOf,
  findColumns,
  MAX_LINE_LENGTH,
  numberIn,
  SHEET_ERROR,
  toRecords,
} from './word-list-columns';

/** Scores by answer. By constructors' custom 50 is good fill, 30 is passable and 0 is unusable. */
export type WordList = Map<string, number>;

export const DEFAULT_SCORE = 50;
/** Below this the built-in list holds words that an editor would query. */
export const BUILT_IN_MIN_SCORE = 35;
export const IMPORTED_MIN_SCORE = 1;
export const SCORE_RANGE: Range = { min: 0, max: 1_000_000, whole: false };
export const MAX_LIST_BYTES = 64 * 2 ** 20;

export interface ParsedList {
  words: WordList;
  /** The numbers of the lines that held something other than a word of letters and a score. */
  skipped: number[];
}

const SUMMARIES = new Set(['TOTAL', 'TOTALS', 'GRANDTOTAL', 'SUBTOTAL', 'SUM', 'AVERAGE', 'MEAN', 'COUNT']);

interface Line {
  word: string;
  score?: number;
  /** It has a second column, but no score. */
  hasNote?: boolean;
  /** It has small letters in a list of capitals. */
  standsOut?: boolean;
}

function parseLine(line: string, columns: Columns): Line | undefined {
  // Nearly every line of a large list is already in this form.
  const plain = columns.counts.length === 0 && /^([A-Z]+);(\d+)$/.exec(line);
  if (plain) return { word: plain[1], score: Number(plain[2]) };
  if (line.length > MAX_LINE_LENGTH) return undefined;
  const fields = fieldsOf(line, columns.separators);
  const typed = fields[columns.word] ?? '';
  const word = stripAccents(typed)
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, '');
  if (!/^[A-Z]+$/.test(word) || SHEET_ERROR.test(typed)) return undefined;
  const standsOut = columns.inCapitals && /[a-z]/.test(typed);
  const others = fields.filter((field, at) => field && at > columns.word && !columns.counts.includes(at));
  const isRemark = others.length === 0 && /^[A-Z]\S* [a-z]+ \S|:$/.test(typed);
  if (standsOut && isRemark) return undefined;
  // A note may hold the separator, and so push the score to the right.
  const candidates =
    columns.score === undefined || columns.score >= fields.length
      ? others
      : fields[columns.score]
        ? fields.slice(columns.score)
        : [];
  const score = candidates.map(numberIn).find((number) => number !== undefined);
  return { word, score, hasNote: score === undefined && candidates.some(Boolean), standsOut };
}

/** Reads `WORD;score` lines, forgivingly. A word listed twice keeps its last score. */
export function parseWordList(text: string): ParsedList {
  if (text.includes('\0')) throw new InputError('This is not a text file. A word list has one word a line.');
  const words: WordList = new Map();
  const skipped: number[] = [];
  const lines = toRecords(text);
  const columns = findColumns(lines);
  const noted: [word: string, line: number][] = [];
  const sums = { all: 0, section: 0 };
  /** "Total" is a word too, unless its score is the sum of those above or it is written unlike them. */
  const isSummary = ({ word, score, standsOut }: Line): boolean =>
    SUMMARIES.has(word) &&
    words.size + noted.length > 1 &&
    (standsOut || Object.values(sums).some((sum) => sum > 0 && Math.abs(sum - (score ?? 0)) < 0.01));
  const isSecondHeader = ({ score, standsOut }: Line, index: number): boolean =>
    lines[index - 1] === columns.header && score === undefined && !!standsOut;
  for (const [index, line] of lines.entries()) {
    if (/^[\s;,"]*$/.test(line) || line === columns.header) continue;
    const parsed = index < columns.titleLines ? undefined : parseLine(line, columns);
    if (!parsed || isSummary(parsed) || isSecondHeader(parsed, index)) {
      skipped.push(index + 1);
      if (parsed) sums.section = 0;
    } else if (parsed.hasNote) noted.push([parsed.word, index + 1]);
    else {
      words.set(parsed.word, parsed.score ?? DEFAULT_SCORE);
      sums.all += parsed.score ?? 0;
      sums.section += parsed.score ?? 0;
    }
  }
  // Where most lines have text in the second column, it holds clues or notes. Otherwise it is a damaged score.
  const hasNotes = noted.length > words.size;
  for (const [word, line] of noted) {
    if (hasNotes) words.set(word, words.get(word) ?? DEFAULT_SCORE);
    else skipped.push(line);
  }
  skipped.sort((a, b) => a - b);
  if (words.size === 0) throw new InputError('There are no words in it. Each line should read WORD;score.');
  return { words, skipped };
}

export function describeSkipped(skipped: number[]): string {
  const which =
    skipped.length === 1 ? `line ${skipped[0]}` : `${skipped.length} lines, from line ${skipped[0]}`;
  return `Skipped ${which}: an entry is letters only, and its score a number. Titles and totals are left out too.`;
}
