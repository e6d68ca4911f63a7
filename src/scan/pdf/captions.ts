// Papers reuse their grids, so only a caption tells an earlier puzzle's solution from this one's.
import { type TextLine, textOf } from '../scan';

const CAPTION = /\b(?:solutions?|answers)\b/i;
const EARLIER = /\b(?:previous|yesterday|last (?:week|month|issue|time|puzzle))/i;
/** "Solution next week", "Answers on page 9". */
const ELSEWHERE = /\bnext\b|\bpage \d/i;
const CLUE = /^\d|\([\d,-]+\)$/;

const proseOf = (text: TextLine[] = []): string[] => text.map(textOf).filter((line) => !CLUE.test(line));

const numbersIn = (lines: string[]): string[] =>
  lines
    .join(' ')
    .replace(/(?<=\d),/g, '')
    .match(/\d+/g) ?? [];

/** `text` is that of the page with the filled grid, which may be the puzzle's own. */
export function showsEarlierSolution(
  text: TextLine[] | undefined,
  puzzleText: TextLine[] | undefined,
): boolean {
  const captions = proseOf(text).filter((line) => CAPTION.test(line) && !ELSEWHERE.test(line));
  const named = numbersIn(captions);
  const own = numbersIn(proseOf(puzzleText).filter((line) => !CAPTION.test(line)));
  const namesAnother =
    text === puzzleText && named.length > 0 && !named.some((number) => own.includes(number));
  return namesAnother || captions.some((line) => EARLIER.test(line));
}
