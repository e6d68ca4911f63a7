// Finds how a word list is laid out, be it typed by hand or saved from a spreadsheet.

export const SHEET_ERROR = /#(?:N\/A|[A-Z/0]+[!?])/;
const COMMENT = new RegExp(String.raw`(?:^|[\s;])(?:(?!${SHEET_ERROR.source})#|//).*`);
const NUMBER = /^[+-]?\d+(?:[.,]\d+)?(?:e[+-]?\d{1,2})?$/i;
const NAMES = {
  word: /^(?:words?|answers?|entry|entries|fill|phrases?)$/i,
  score: /^(?:word.)?(?:scores?|ratings?|points|quality)\b/i,
  other: /^(?:clues?|definitions?|notes?|comments?|length|len)$/i,
};
/** A title or a note may stand above the header. */
const HEADER_LINES = 8;
/** A quoted field may run over this many lines. */
const MAX_RECORD_LINES = 4;
/** These always end a column. */
const SEPARATORS = [
  /;/,
  /\t+/,
  /\|/,
  /,(?! )|, (?=["']?[+-]?\d)/,
  /:(?! )|:? +(?=["']?[+-]?\d[\d.]*["']?(?:$|,))/,
];
/** These also occur inside phrases, so they end a column only in a list where most lines have them. */
const LOOSE_SEPARATORS = [/, /, /: /, / [-–—=] |=/, / {2,}/, /(?<=^[A-Z]{2,}) (?=.*[a-z])/];
/** In a list with another separator, any other semicolon is a note's own. */
const BEFORE_LAST_SCORE = /;(?= ?\d+$)/;
const SAMPLE_LINES = 200;
/** Longer than any entry with a note; also keeps the patterns above quick. */
export const MAX_LINE_LENGTH = 1000;

function splitFields(line: string, separators: RegExp[]): string[] {
  const [, quoted, rest] = /^"([^"]*)"\s*[,;\t|](.*)/.exec(line) ?? [];
  if (quoted !== undefined)
    return [quoted, ...(NUMBER.test(rest.replaceAll('"', '')) ? [rest] : splitFields(rest, separators))];
  const separator = separators.find((each) => each.test(line));
  return separator ? line.split(separator) : [line];
}

export const fieldsOf = (line: string, separators: RegExp[]): string[] =>
  splitFields(line.normalize('NFKC'), separators).map((field) => field.replace(/^["'\s]+|["'\s]+$/g, ''));

export function numberIn(field = ''): number | undefined {
  const figures = field.replace(/\s|,\D.*/g, '');
  return NUMBER.test(figures) ? Number(figures.replace(',', '.')) : undefined;
}

/** Each record on the line where it starts, and "" on any that a quoted field runs on to. */
export function toRecords(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  const hasOddQuotes = (line: string): boolean => line.includes('"') && line.split('"').length % 2 === 0;
  lines.forEach((line, at) => {
    if (!hasOddQuotes(line) || !/(?:^|[,;\t])"[^"]*$/.test(line.replaceAll('""', ''))) return;
    const rest = lines.slice(at + 1, at + MAX_RECORD_LINES);
    const span = rest.findIndex(hasOddQuotes) + 1;
    if (span === 0 || !/^[^"]*"(?:[,;\t]|$)/.test(rest[span - 1].replaceAll('""', ''))) return;
    lines[at] = [line, ...rest.slice(0, span)].join(' ');
    lines.fill('', at + 1, at + 1 + span);
  });
  return lines.map((line) =>
    line
      .replace(COMMENT, '')
      .replace(/^sep=.$/i, '')
      .trim(),
  );
}

export interface Columns {
  separators: RegExp[];
  word: number;
  /** Where a header or the figures show it. Otherwise it is the first number after the word. */
  score?: number;
  /** Columns of figures that are no scores: row numbers and lengths. */
  counts: number[];
  header?: string;
  /** How many lines stand above the header, or read like a title above the first line with columns. */
  titleLines: number;
  inCapitals: boolean;
}

function isHeader(fields: string[]): boolean {
  const names = fields.length === 1 ? fields[0].split(/\W+/) : fields;
  const known = names.filter((name) => Object.values(NAMES).some((pattern) => pattern.test(name)));
  return known.length > 1 && !names.some((name) => NUMBER.test(name));
}

const isMost = <Item>(items: Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length > items.length / 2;

/** Without a header: the first column of words, or the second if clues come first. */
function findWordColumn(rows: string[][]): number {
  const first = [0, 1, 2].find((at) => isMost(rows, (row) => /\p{L}/u.test(row[at] ?? ''))) ?? 0;
  const isClue = (row: string[]): boolean =>
    /[a-z]/.test(row[first]) && /^\W*[A-Z]{2,}\W*$/.test(row[first + 1] ?? '');
  return first + Number(isMost(rows, isClue));
}

export function findColumns(lines: string[]): Columns {
  const sample = lines.slice(0, SAMPLE_LINES).map((line) => (line.length > MAX_LINE_LENGTH ? '' : line));
  const usual = [...SEPARATORS, ...LOOSE_SEPARATORS].find((separator) =>
    isMost(sample.filter(Boolean), (line) => separator.test(line)),
  );
  const separators =
    usual && usual !== SEPARATORS[0] ? [BEFORE_LAST_SCORE, usual, ...SEPARATORS] : SEPARATORS;
  const all = sample.map((line) => fieldsOf(line, separators));
  const start = Math.max(0, sample.findIndex(Boolean));
  const headerLine = all.slice(0, start + HEADER_LINES).findIndex(isHeader);
  const rows = all.slice(headerLine + 1).filter((fields) => fields.some(Boolean));
  // A header's unnamed first column goes with the tab that is trimmed off it.
  const names = all[headerLine] ?? [];
  const shift = Number(NAMES.word.test(names[0]) && isMost(rows, ([first]) => NUMBER.test(first)));
  const named = (name: RegExp): number | undefined => {
    const at = names.findIndex((field) => name.test(field));
    return at < 0 || names.length === 1 ? undefined : at + shift;
  };
  const word = named(NAMES.word) ?? findWordColumn(rows);
  const isCount = (at: number): boolean =>
    rows.length > 2 &&
    (rows.every((row) => numberIn(row[at]) === row[word]?.replace(/\P{L}/gu, '').length) ||
      (at < word && rows.every((row, index) => numberIn(row[at]) === Number(rows[0][at]) + index)));
  const counts = [...(rows[0] ?? []).keys()].filter(isCount);
  const isScore = (at: number): boolean =>
    !counts.includes(at) && isMost(rows, (row) => numberIn(row[at]) !== undefined);
  const top = usual
    ? sample.slice(
        0,
        Math.max(
          0,
          all.findIndex((fields) => fields[1]),
        ),
      )
    : [];
  const inCapitals = isMost(rows, (row) => !/[a-z]/.test(row[word] ?? ''));
  // "Word" may be a word, but hardly one that alone is written so.
  const isLoneName =
    /^[A-Z][a-z]+$/.test(sample[start]) &&
    NAMES.word.test(sample[start]) &&
    isMost(rows, ([first]) => !/^[A-Z][a-z]/.test(first));
  const titleLines = top.some((line) => /^[A-Z].* .*[a-z]/.test(line)) ? top.length : 0;
  return {
    separators,
    word,
    score: named(NAMES.score) ?? (word > 0 ? [word + 1, word + 2, word - 1].find(isScore) : undefined),
    counts,
    header: sample[headerLine],
    titleLines: headerLine >= 0 ? headerLine : isLoneName ? start + 1 : titleLines,
    inCapitals,
  };
}
