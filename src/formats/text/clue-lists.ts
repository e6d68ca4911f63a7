import { InputError } from '../../common/errors';
import { normalizeText } from '../../common/text';
import { entryName, ownCells } from '../../puzzle/entries';
import { findSlots } from '../../puzzle/numbering';
import { type Direction, DIRECTIONS, type Entry, type Puzzle } from '../../puzzle/puzzle';
import type { DraftClue } from '../core/draft';
import { splitEnumerations, withEnumeration } from '../core/enumeration';
import { checkFileSize, checkLimit, MAX_CLUES } from '../core/limits';
import { linkClues } from '../core/links';
import { numberInOrder, type PlacedClue, splitLabel } from '../core/placement';
import { oneLine, plainText } from '../core/rich-text';

const HEADING = /^[^\p{L}\d]{0,8}(across|down)(?: clues)?[^\p{L}\d]{0,8}$/iu;
/** A number, perhaps with its direction, then those of any later parts: "5", "5A", "13, 12 down". */
const NUMBER = String.raw`\d{1,4}(?:[- ]?(?:across|down)\b(?=[.:,/])|(?:ac|dn|a|d)\b)?`;
const NUMBERED = new RegExp(
  String.raw`^(?:[-*•] )?\(?(?<label>${NUMBER}(?: ?[,/&] ?${NUMBER}){0,11})(?:[.:)] ?| [-–—] | |$|(?=\p{Lu}))(?<text>.*)`,
  'iu',
);

export const headingIn = (line: string): Direction | undefined =>
  HEADING.exec(oneLine(line))?.[1].toLowerCase() as Direction | undefined;

/** The lines under each heading, without the blank ones. What stands above the first heading is left out. */
function linesByList(text: string): Map<Direction, string[]> {
  const lists = new Map<Direction, string[]>();
  let current: string[] | undefined;
  for (const line of text.split('\n').map(oneLine)) {
    const heading = headingIn(line);
    if (heading) lists.set(heading, (current = lists.get(heading) ?? []));
    else if (line) current?.push(line);
  }
  return lists;
}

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
  return [...linesByList(text)].flatMap(([list, lines]) => {
    checkLimit(lines.length, MAX_CLUES, 'clues');
    const labels = puzzle.entries.filter((entry) => entry.list === list).map((entry) => entry.label);
    const numbered = lines.filter((line) => NUMBERED.test(line));
    if (numbered.length >= Math.min(lines.length, labels.length) / 2)
      return readNumbered(lines, list, labels);
    const clues = lines.map((line) => ({ label: '', list, ...plainText(line) }));
    return numberInOrder(findSlots(puzzle), list, clues);
  });
}

export const hasClueLists = (text: string): boolean =>
  text.split('\n').some((line) => /across|down/i.test(line) && headingIn(line));

export interface AttachedClues {
  puzzle: Puzzle;
  /** How many entries got a clue. The others keep the one they had. */
  attached: number;
}

/** Puts pasted Across and Down lists on a puzzle's entries, which keep their order and so their ids. */
export function attachClues(puzzle: Puzzle, text: string): AttachedClues {
  checkFileSize(text.length, 'The text');
  const clues = parseClueLists(normalizeText(text), puzzle).map(splitLabel);
  if (clues.length === 0) {
    const headings = DIRECTIONS.map((list) => `“${list.toUpperCase()}”`).join(' or ');
    throw new InputError(`No clues for this grid were found. Put ${headings} on a line above each list.`);
  }
  const byName = new Map(clues.map((clue) => [entryName(clue), clue]));
  const place = (entry: Entry, id: number): PlacedClue => {
    const { label, list, translations } = entry;
    const kept = { label, list, translations, ...withEnumeration(entry) };
    return { ...(byName.get(entryName(entry)) ?? kept), cells: ownCells(puzzle, id) };
  };
  const entries = splitEnumerations(linkClues(puzzle.entries.map(place)));
  return { puzzle: { ...puzzle, entries }, attached: clues.length };
}
