import type { RichText } from '../core/rich-text';

/** Widths in Helvetica and Arial, in ems, rounded up. The engine has no fonts to measure. */
const WIDTHS: [RegExp, number][] = [
  [/[ ijlftI.,:;!|'‘’/\\[\]]/, 0.28],
  [/[r()\-“”"`*]/, 0.36],
  [/[cksvxyzJ]/, 0.5],
  [/[mwMW%]/, 0.88],
  [/\p{Lu}|&/u, 0.72],
  [/[\p{Script=Latin}\d_?#$+<=>–]/u, 0.57],
  [/[\p{Script=Greek}\p{Script=Cyrillic}]/u, 0.65],
];
const WIDEST = 1.1;
const BOLD_FACTOR = 1.1;

const characterWidth = (character: string): number =>
  WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? WIDEST;

export const textWidth = (text: string): number =>
  [...text].reduce((sum, character) => sum + characterWidth(character), 0);

function slice({ clue, emphasis = [] }: RichText, start: number, end: number): RichText {
  const ranges = emphasis
    .filter((range) => range.start < end && range.end > start)
    .map(({ style, ...range }) => {
      return { style, start: Math.max(range.start, start) - start, end: Math.min(range.end, end) - start };
    });
  return { clue: clue.slice(start, end), emphasis: ranges };
}

/** Where the line that begins at `start` ends: after a space or hyphen if it can, else inside the word. */
function lineEnd(text: string, start: number, ems: number): number {
  let [end, lastBreak, width] = [start, start, 0];
  for (const character of text.slice(start)) {
    width += characterWidth(character);
    if (width > ems && character !== ' ' && end > start) return lastBreak > start ? lastBreak : end;
    end += character.length;
    // “(4-8)” and “4-Down” stay in one piece.
    if (character === ' ' || (character === '-' && /\p{L}/u.test(text[end - 2] ?? ''))) lastBreak = end;
  }
  return end;
}

/** Breaks text into lines no wider than `ems`. Empty text still takes a line. */
export function wrap(text: RichText, ems: number): RichText[] {
  const room = text.emphasis?.some(({ style }) => style === 'bold') ? ems / BOLD_FACTOR : ems;
  const lines: RichText[] = [];
  let start = 0;
  do {
    const end = lineEnd(text.clue, start, room);
    lines.push(slice(text, start, end));
    start = end;
  } while (start < text.clue.length);
  return lines;
}
