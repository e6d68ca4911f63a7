import { InputError } from '../../common/errors';
import { entryName } from '../../puzzle/entries';
import { findSlots } from '../../puzzle/numbering';
import { type Direction, DIRECTIONS, type Puzzle } from '../../puzzle/puzzle';
import type { DraftClue } from '../core/draft';
import { checkLimit, MAX_CLUES } from '../core/limits';
import { numberInOrder } from '../core/placement';
import { oneLine, plainText } from '../core/rich-text';
import { splitSections } from '../core/text-grid';

const HEADING = /^[^\p{L}\d]{0,8}(across|down)(?: clues)?[^\p{L}\d]{0,8}$/iu;
/** A number, perhaps with its direction, then those of any later parts: "5", "5A", "13, 12 down". */
const NUMBER = String.raw`\d{1,4}(?:[- ]?(?:across|down)\b(?=[.:,/])|(?:ac|dn|a|d)\b)?`;
const NUMBERED = new RegExp(
  String.raw`^(?:[-*•] )?\(?(?<label>${NUMBER}(?: ?[,/&] ?${NUMBER}){0,11})(?:[.:)] ?| [-–—] | |$|(?=\p{Lu}))(?<text>.*)`,
  'iu',
);

export const headingIn = (line: string): Direction | undefined =>
  HEADING.exec(line.trim())?.[1].toLowerCase() as Direction | undefined;

/**
 * A line starts a clue when its number is one of the grid's that is still to come. Any other line continues
 * the clue before it, so that "…born in ⏎ 1984" and a number alone on its line both read rightly.
 */
function readNumbered(lines: string[], list: Direction, labels: string[]): DraftClue[] {
  const found: { label: string; lines: string[] }[] = [];
  const waiting = new Set(labels);
  for (const line of lines) {
    const { label = '', text = '' } = NUMBERED.exec(line)?.groups ?? {};
    const number = String(parseInt(label, 10));
    const previous = found.at(-1);
    const awaitsText = previous?.lines.length === 0;
    if (waiting.has(number) && !(awaitsText && text && !/^\d+[.:)] /.test(line))) {
      waiting.delete(number);
      found.push({ label: /[,/&]/.test(label) ? label : number, lines: text ? [text] : [] });
    } else if (label && /^\d{1,3}[.)] /.test(line)) {
      const name = entryName({ label: number, list });
      if (labels.includes(number)) throw new InputError(`There are two clues for ${name}.`);
      throw new InputError(`There is a clue for ${name}, but the grid has no such entry.`);
    } else previous?.lines.push(line);
  }
  return found.map(({ label, lines: own }) => ({ label, list, ...plainText(own.join(' ')) }));
}

/** Reads lists headed Across and Down for the puzzle's entries. Clues without numbers go in order. */
export function parseClueLists(text: string, puzzle: Puzzle): DraftClue[] {
  const sections = splitSections(text, headingIn);
  return DIRECTIONS.flatMap((list) => {
    const lines = (sections.get(list) ?? []).map(oneLine).filter(Boolean);
    checkLimit(lines.length, MAX_CLUES, 'clues');
    const labels = puzzle.entries.filter((entry) => entry.list === list).map((entry) => entry.label);
    const numbered = lines.filter((line) => NUMBERED.test(line));
    if (numbered.length >= Math.min(lines.length, labels.length) / 2)
      return readNumbered(lines, list, labels);
    return numberInOrder(findSlots(puzzle), list, lines);
  });
}

export const hasClueLists = (text: string): boolean => text.split('\n').some(headingIn);
