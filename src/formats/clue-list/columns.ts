import Papa from 'papaparse';

const DELIMITERS = ['\t', ',', ';', '|'];
/** A title or a note may stand above the header. */
const HEADER_LINES = 30;
const MIN_ROWS_WITHOUT_HEADER = 2;
/** Of the rows of a list without a header, the share that must look as expected. */
const MOSTLY = 0.8;
/** In order of preference. */
const ANSWER_NAMES = [/^answers?$/, /^(?:solution|word|entry|fill)s?$/];
const CLUE_NAMES = [/^clues?$/, /^(?:clue.?text|hint|question|definition)s?$/];

export interface Columns {
  delimiter: string;
  count: number;
  answer: number;
  clue: number;
  /** The header and whatever stands above it. */
  linesToSkip: number;
  header?: string;
  /** Whether quotation marks are likelier to wrap a field than to be part of it, as they are in the xd corpus. */
  quotesWrap: boolean;
}

export const parseRecord = (text: string, delimiter: string): Papa.ParseResult<string[]> =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n' });

const fieldsOf = (line: string, delimiter: string): string[] =>
  (parseRecord(line, delimiter).data[0] ?? []).map((field) => field.trim());

function findColumn(names: string[], patterns: RegExp[]): number | undefined {
  return patterns.map((pattern) => names.findIndex((name) => pattern.test(name))).find((at) => at >= 0);
}

export function columnsByHeader(lines: string[]): Columns | undefined {
  for (const [at, header] of lines.slice(0, HEADER_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const names = fieldsOf(header, delimiter).map((name) => name.toLowerCase().replace(/^[#\s"]+|"$/g, ''));
      const [answer, clue] = [findColumn(names, ANSWER_NAMES), findColumn(names, CLUE_NAMES)];
      if (answer === undefined || clue === undefined) continue;
      const quotesWrap = delimiter !== '\t' || header.startsWith('"');
      return { delimiter, count: names.length, answer, clue, linesToSkip: at + 1, header, quotesWrap };
    }
  }
  return undefined;
}

/** Without a header, a list must leave no doubt: one column of capitals, and one of phrases. */
export function columnsByContent(lines: string[]): Columns | undefined {
  for (const delimiter of DELIMITERS) {
    const rows = lines
      .slice(0, HEADER_LINES)
      .filter(Boolean)
      .map((line) => fieldsOf(line, delimiter));
    if (rows.length < MIN_ROWS_WITHOUT_HEADER) return undefined;
    const columnsLike = (pattern: RegExp, share: number): number[] =>
      [...rows[0].keys()].filter(
        (at) => rows.filter((row) => pattern.test(row[at] ?? '')).length >= share * rows.length,
      );
    const answers = columnsLike(/^[A-Z]{2,}$/, MOSTLY).filter((at) =>
      rows.some((row) => row[at] !== rows[0][at]),
    );
    const clues = columnsLike(/[a-z].* | .*[a-z]/, 1 - MOSTLY).filter((at) => !answers.includes(at));
    if (answers.length !== 1 || clues.length !== 1) continue;
    const [answer, clue] = [answers[0], clues[0]];
    return { delimiter, count: rows[0].length, answer, clue, linesToSkip: 0, quotesWrap: delimiter !== '\t' };
  }
  return undefined;
}
