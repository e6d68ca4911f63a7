import { type Emphasis, EMPHASIS_STYLES, type Entry } from '../../puzzle/puzzle';

export type Style = Emphasis['style'];
export type RichText = Pick<Entry, 'clue' | 'emphasis'>;

/** A stretch of text that is styled alike throughout. */
export interface Run {
  text: string;
  styles: Style[];
}

/** Control codes, lone surrogates and the like, which no page shows and XML cannot hold. */
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF\u200B]/gu;

/** Feeds that took Windows-1252 for Latin-1 have control codes for these. */
const PUNCTUATION: Record<string, string> = {
  '\x85': '…',
  '\x91': '‘',
  '\x92': '’',
  '\x93': '“',
  '\x94': '”',
  '\x96': '–',
  '\x97': '—',
};

export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (code) => PUNCTUATION[code] ?? '').normalize('NFC');

export const oneLine = (text: string): string => printable(text).replace(/\s+/g, ' ').trim();

/** Cuts the text short, and its emphasis with it. */
export function truncate({ clue, emphasis = [] }: RichText, length: number): RichText {
  const kept = clue.slice(0, length).trimEnd();
  const ranges = emphasis
    .map((range) => ({ ...range, end: Math.min(range.end, kept.length) }))
    .filter((range) => range.start < range.end);
  return ranges.length > 0 ? { clue: kept, emphasis: ranges } : { clue: kept };
}

/** Joins runs into one line with single spaces. Ranges come out merged, in order of their starts. */
export function fromRuns(runs: Run[]): RichText {
  let clue = '';
  let afterSpace = true;
  const emphasis: Emphasis[] = [];
  const latest = new Map<Style, Emphasis>();
  for (const run of runs) {
    const spaced = printable(run.text).replace(/\s+/g, ' ');
    const text: string = afterSpace ? spaced.trimStart() : spaced;
    if (!text) continue;
    const start = clue.length;
    clue += text;
    afterSpace = text.endsWith(' ');
    for (const style of EMPHASIS_STYLES.filter((known) => run.styles.includes(known))) {
      const previous = latest.get(style);
      const range = previous?.end === start ? previous : { style, start, end: start };
      if (range !== previous) emphasis.push(range);
      range.end = clue.length;
      latest.set(style, range);
    }
  }
  return truncate({ clue, emphasis }, clue.length);
}

export function toRuns({ clue, emphasis = [] }: RichText): Run[] {
  const edges = new Set([0, clue.length, ...emphasis.flatMap(({ start, end }) => [start, end])]);
  const cuts = [...edges].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index];
    const covering = emphasis.filter((range) => range.start <= start && end <= range.end);
    return { text: clue.slice(start, end), styles: [...new Set(covering.map((range) => range.style))] };
  });
}

export const plainText = (text: string): RichText => fromRuns([{ text, styles: [] }]);
