import { InputError } from '../../common/errors';
import { entryName } from '../../puzzle/entries';
import { findSlots } from '../../puzzle/numbering';
import { type Direction, DIRECTIONS, type Puzzle } from '../../puzzle/puzzle';
import { type ParsedClue, quote } from '../core/parsed';
import { checkClueLength, checkLimit, MAX_CLUES } from '../core/limits';
import { numberInOrder } from '../core/placement';
import { partAnswers } from '../core/printed-answers';
import { oneLine, plainText } from '../core/rich-text';
import type { Lists } from './headings';
import { isBlankLine } from './typed-grid';

/** A number, perhaps with its direction. "5 Down." is clue 5, whose text is "Down." */
const NUMBER = String.raw`\d{1,4}(?:-?(?:across|down|ac|dn|a|d)\b| (?:across|down)(?=[,/]))?`;
/** A number, then those of any later parts: "5", "5A", "13, 12-Down". */
const LABEL = String.raw`${NUMBER}(?: ?[,/&] ?${NUMBER}){0,11}`;
/** The text may touch its number, as long as the two do not make "4th" or "70s". */
const SEPARATOR = String.raw`[.:)] ?| [-–—] | |$|(?=\p{L})(?!(?:st|nd|rd|th|s)\b)`;
const NUMBERED = new RegExp(String.raw`^(?:[-*•] )?\(?(?<label>${LABEL})(?:${SEPARATOR})(?<text>.*)`, 'iu');

/** How far past the grid's last number a stray clue's number is still recognised as one. */
const MAX_NUMBER_GAP = 10;

export interface ClueLists {
  clues: ParsedClue[];
  /** The lines that belong to no clue. */
  leftOut: string[];
}

interface Line {
  whole: string;
  /** What looks like a label at its start, the first number of that, and the rest. */
  label: string;
  number: number;
  text: string;
  /** The number has a stop or a bracket after it, which a wrapped line's seldom has. */
  punctuated: boolean;
}

function splitLine(whole: string): Line {
  const { label = '', text = '' } = NUMBERED.exec(whole)?.groups ?? {};
  return { whole, label, number: parseInt(label, 10), text, punctuated: /^\d{1,3}[.)] /.test(whole) };
}

/** Throws for a line that reads like a clue of its own, so that clues for another grid are not run together. */
function checkContinuation(line: Line, list: Direction, numbers: number[], previous: number): void {
  const next = numbers.find((number) => number > previous) ?? previous + MAX_NUMBER_GAP;
  const inSequence = line.number > previous && line.number < next && /^[\p{Lu}"“_]/u.test(line.text);
  if (!line.punctuated && !inSequence) return;
  const name = entryName({ label: String(line.number), list });
  if (numbers.includes(line.number)) throw new InputError(`There are two clues for ${name}.`);
  throw new InputError(`There is a clue for ${name}, but the grid has no such entry.`);
}

/**
 * A line starts a clue when its number is one of the grid's that is still to come. Any other line continues
 * the clue before it, so that a wrapped "…born in / 1984" and a number alone on its line both read rightly.
 */
function readNumbered(lines: Line[], list: Direction, numbers: number[]): ClueLists {
  const leftOut: string[] = [];
  const found: { start: Line; parts: string[] }[] = [];
  const waiting = new Set(numbers);
  const lastPlace = new Map(lines.map((line, at) => [line.number, at]));
  lines.forEach((line, at) => {
    const previous = found.at(-1);
    const isAwaitedText = previous?.parts.length === 0 && line.text !== '' && !line.punctuated;
    const [due] = waiting;
    const comesAgain = line.number !== due && lastPlace.get(line.number) !== at;
    if (waiting.has(line.number) && !isAwaitedText && !comesAgain) {
      waiting.delete(line.number);
      found.push({ start: line, parts: line.text ? [line.text] : [] });
      return;
    }
    if (!isAwaitedText) checkContinuation(line, list, numbers, previous?.start.number ?? 0);
    (previous?.parts ?? leftOut).push(line.whole);
  });
  const clues = found.map(({ start, parts }) => {
    const label = /[,/&]/.test(start.label) ? start.label : String(start.number);
    return { label, list, ...plainText(parts.join(' ')) };
  });
  return { clues, leftOut };
}

/** Text copied from a PDF may run its clues together. It is cut only if every number is there, in order. */
function splitParagraph(lines: string[], numbers: number[]): string[] | undefined {
  if (lines.filter((line) => numbers.includes(parseInt(line, 10))).length >= numbers.length) return undefined;
  const words = lines.join(' ').split(' ');
  const suffix = /^\d+([.)]?)$/.exec(words[0])?.[1] ?? '';
  let from = 0;
  const starts = numbers.map((number) => (from = words.indexOf(`${number}${suffix}`, from)));
  if (starts[0] !== 0 || starts.includes(-1)) return undefined;
  return starts.map((start, at) => words.slice(start, starts[at + 1]).join(' '));
}

/** A row of a spreadsheet saved as CSV, with the number and the clue in a field each. */
function withoutFields(line: string): string {
  const [, number, quoted, bare] = /^(\d{1,4})[,;](?:"(.*)"|([^\d\s].*?))[,;]{0,100}$/.exec(line) ?? [];
  return number ? `${number}. ${bare ?? quoted.replaceAll('""', '"')}` : line.replace(/[,;]{2,100}$/, '');
}

/** Where the list ends: what follows a gap after its last clue, such as a footer, is not that clue's wrapped end. */
function listEnd(lines: string[]): number {
  const last = lines.findLastIndex((line) => splitLine(oneLine(line)).text);
  const gap = lines.findIndex((line, at) => at > last && isBlankLine(line));
  const isDoubleSpaced = lines.every((line, at) => isBlankLine(line) || isBlankLine(lines[at + 1] ?? ''));
  const endsInLoneNumber = lines.slice(last + 1).some((line) => /^\s*\d{1,3}\.?\s*$/.test(line));
  return last < 0 || gap < 0 || isDoubleSpaced || endsInLoneNumber ? lines.length : gap;
}

/** Among plain numbers, a line that starts "(29-Across)" is the wrapped end of a clue. */
function withoutReferences(lines: Line[]): Line[] {
  const isReference = ({ label }: Line): boolean => /^\d+-(across|down)$/i.test(label);
  const labelled = lines.filter(({ label }) => label);
  if (labelled.filter(isReference).length >= labelled.length / 2) return lines;
  return lines.map((line) => (isReference(line) ? { ...splitLine(''), whole: line.whole } : line));
}

function readList(typed: string[], list: Direction, puzzle: Puzzle): ClueLists {
  const tidy = (some: string[]): string[] =>
    some
      .filter((line) => !isBlankLine(line))
      .map(oneLine)
      .map(withoutFields);
  checkLimit(typed.filter((line) => line).length, MAX_CLUES, 'clues');
  typed.forEach(checkClueLength);
  const numbers = puzzle.entries
    .filter((entry) => entry.list === list)
    .map(({ label }) => parseInt(label, 10));
  const end = listEnd(typed.map(withoutFields));
  const lines = tidy(typed.slice(0, end));
  const split = withoutReferences((splitParagraph(lines, numbers) ?? lines).map(splitLine));
  const isNumbered = split.filter((line) => line.label).length >= Math.min(split.length, numbers.length) / 2;
  if (!isNumbered) return { clues: numberInOrder(findSlots(puzzle), list, tidy(typed)), leftOut: [] };
  // Text from a scanner often has a letter for the first clue's number.
  if (split.length > 0 && !split.some(({ number }) => number === 1) && numbers.includes(1)) {
    split[0] = splitLine(split[0].whole.replace(/^[lI|](?=[.)] )/, '1'));
  }
  const { clues, leftOut } = readNumbered(split, list, numbers.filter(Number.isInteger));
  return { clues, leftOut: [...leftOut, ...tidy(typed.slice(end))] };
}

/** Reads the Across and Down lists for the puzzle's entries. Clues without numbers go in order. */
export function parseClueLists(lists: Lists | undefined, puzzle: Puzzle): ClueLists {
  const read = DIRECTIONS.map((list) => readList(lists?.[list] ?? [], list, puzzle));
  const leftOut = read.flatMap((each) => each.leftOut).filter((line) => /[\p{L}\d]/u.test(line));
  const found = read.flatMap(({ clues }) => clues);
  const lengths = new Map(puzzle.entries.map((entry) => [entryName(entry), entry.cells.length]));
  const parted = partAnswers(
    found.map((clue) => ({ text: clue.clue, length: lengths.get(entryName(clue)) ?? 0 })),
  );
  const clues = parted.map(({ clue, answer }, at) =>
    answer ? { ...found[at], clue, answers: [answer] } : found[at],
  );
  return { clues, leftOut };
}

export function describeLeftOut([first, ...others]: string[]): string {
  const which =
    others.length > 0 ? `${quote(first)} and ${others.length} more belong` : `${quote(first)} belongs`;
  return `The line ${which} to no clue.`;
}
