import { partAnswers } from '../../formats/core/printed-answers';
import type { Slot } from '../../puzzle/numbering';
import { type Box, boxAround } from '../image/regions';
import { bestBy, mean, share } from '../stats';
import { alignLines, type Start } from './align';
import { findStrays, linesOf } from './clue-lines';
import { inReadingOrder, inTypedOrder, type PlacedLine } from './columns';
import { isDoubtful, type PrintQuality, qualityOf, type Signs, signsOf } from './doubt';
import { enumeratedLength, mendEnumeration } from './smudged-enumeration';
import type { TextLine } from './read-text';
import { inParagraphs } from './run-in';
import { joinLines, mendClue } from './wording';

export interface FoundClue {
  /** As printed, with any enumeration. */
  text: string;
  /** The later parts of a linked clue, as printed after its number: ", 26 down". */
  linked: string;
  doubt?: 'number' | 'text' | 'length' | 'cut off';
  /** Where it stands in its picture. */
  box: Box;
  lines: TextLine[];
  /** What doubt of its text goes by. Absent for a text layer's. */
  signs?: Signs;
}

/** What OCR makes of a number that a solver has crossed off. */
const STRUCK_NUMBER = /^\S{0,2}[\\/|%#&]\S{0,2} (?=[A-Z])/;
/** What a run of clues must score on average. A neighbouring puzzle's list fits only here and there. */
const MIN_RUN_SCORE = 1.6;
/** Clues are taken to share lines only if that finds many which a list does not. */
const MOSTLY_FOUND = 0.8;

function toClue(
  lines: PlacedLine[],
  start: Start,
  starts: Start[],
  slot: Slot,
  quality: PrintQuality,
): FoundClue {
  const own = linesOf(lines, start, starts);
  const [first, ...rest] = own;
  // Whatever stands in the numbers' margin is a number, however it was read.
  const unnumbered =
    first.indent === 'number' ? first.text.replace(/^\S{1,4} /, '') : first.text.replace(STRUCK_NUMBER, '');
  const joined = joinLines([start.lead?.rest ?? unnumbered, ...rest.map((placed) => placed.text)]);
  const text = first.line.typed ? joined : mendClue(joined);
  const words = own.flatMap((placed) => placed.words).slice(1);
  const inColumn = own.filter(
    ({ line }) => line.baseline >= first.line.baseline && line.page === first.line.page,
  );
  const clue = {
    text,
    lines: own.map(({ line }) => line),
    signs: first.line.typed
      ? undefined
      : signsOf({ read: joined, text, words, lines: own.map(({ line }) => line) }, quality),
    linked: start.lead?.linked ?? '',
    box: boxAround(inColumn.map(({ line }) => line.box)),
  };
  if (own.some(({ line }) => line.cutOff)) return { ...clue, doubt: 'cut off' };
  if (start.lead?.digits !== slot.label) return { ...clue, doubt: 'number' };
  const isUnclear = clue.signs
    ? isDoubtful(clue.signs)
    : text.includes('\uFFFD') || words.some(({ confidence }) => confidence === 0);
  return isUnclear ? { ...clue, doubt: 'text' } : clue;
}

/** Stretches of one list's clues in sequence, the longest first. Stray figures on the page make no run. */
function findRuns(lines: PlacedLine[], starts: Start[], slots: Slot[]): Start[][] {
  const runs: Start[][] = [];
  starts.forEach((start, index) => {
    const before = starts[index - 1]?.slot;
    if (start.inSequence && start.slot > before && slots[start.slot].list === slots[before].list)
      runs[runs.length - 1].push(start);
    else runs.push([start]);
  });
  const isExact = ({ lead, slot }: Start): boolean => lead?.digits === slots[slot].label;
  // At either end of a run nothing but the line itself, or a heading just above, vouches for it.
  const isFirm = (start: Start): boolean =>
    isExact(start) || start.score > 0 || lines[start.line - 1]?.heading !== undefined;
  const isConvincing = (run: Start[]): boolean => {
    const exact = run.filter(isExact);
    if (exact.length === 1) return exact[0].underHeading || exact[0].lead?.list !== undefined;
    return exact.length > 1 && mean(run.map(({ score }) => score)) > MIN_RUN_SCORE;
  };
  return runs
    .map((run) => run.slice(run.findIndex(isFirm), run.findLastIndex(isFirm) + 1))
    .filter(isConvincing)
    .sort((a, b) => b.length - a.length);
}

function checkLength(clue: FoundClue, slot: Slot): FoundClue {
  if (clue.linked || /^See \d/.test(clue.text) || enumeratedLength(clue.text) === slot.cells.length)
    return clue;
  const text = clue.lines[0].typed ? clue.text : mendEnumeration(clue.text, slot.cells.length);
  return { ...clue, text, doubt: clue.doubt ?? 'length' };
}

function matchInOrder(lines: PlacedLine[], slots: Slot[]): (FoundClue | undefined)[] {
  const starts = alignLines(lines, slots);
  const quality = qualityOf(lines.map(({ line }) => line));
  const clues: (FoundClue | undefined)[] = slots.map(() => undefined);
  for (const start of findRuns(lines, starts, slots).flat()) {
    const clue = toClue(lines, start, starts, slots[start.slot], quality);
    if (clue.text) clues[start.slot] ??= clue;
  }
  const strays = findStrays(
    lines,
    clues.flatMap((clue) => clue?.lines ?? []),
  );
  for (const clue of clues) if (clue?.lines.some((line) => strays.has(line))) clue.doubt ??= 'cut off';
  const found = clues.flatMap((clue, at) => (clue ? { clue, slot: slots[at] } : []));
  const parted = partAnswers(found.map(({ clue, slot }) => ({ text: clue.text, length: slot.cells.length })));
  found.forEach(({ clue }, at) => (clue.text = parted[at].clue));
  const isEnumerated =
    share(found, ({ clue, slot }) => enumeratedLength(clue.text) === slot.cells.length) > 0.5;
  return isEnumerated ? clues.map((clue, at) => clue && checkLength(clue, slots[at])) : clues;
}

/** Each slot's clue, where the lines of one picture or one PDF hold it. */
export function matchClues(text: TextLine[], slots: Slot[]): (FoundClue | undefined)[] {
  const orders = [inTypedOrder(text), inReadingOrder(text)];
  const merit = (clues: (FoundClue | undefined)[]): number =>
    clues.filter((clue) => clue && !clue.doubt).length + clues.filter(Boolean).length;
  const listed =
    bestBy(
      orders.map((lines) => matchInOrder(lines, slots)),
      merit,
    ) ?? [];
  if (share(listed, Boolean) > MOSTLY_FOUND) return listed;
  const runIn =
    bestBy(
      orders.map((lines) => matchInOrder(inParagraphs(lines), slots)),
      merit,
    ) ?? [];
  return share(runIn, Boolean) > share(listed, Boolean) + 1 - MOSTLY_FOUND ? runIn : listed;
}

export type GatheredClue = FoundClue & { picture: number };

/** Each slot's clue from the first of several pictures that shows it clearly, or else that shows it at all. */
export function gatherClues(pictures: TextLine[][], slots: Slot[]): (GatheredClue | undefined)[] {
  // A PDF's pages are read as one text. Those of a further PDF start again at a number that is taken.
  const texts: TextLine[][] = [];
  for (const lines of pictures.filter(({ length }) => length > 0)) {
    const last = texts.at(-1);
    const goesOn =
      lines[0].page !== undefined && last?.every(({ page }) => page !== undefined && page !== lines[0].page);
    if (goesOn) last?.push(...lines);
    else texts.push([...lines]);
  }
  const matches = texts.map((text) => matchClues(text, slots));
  return slots.map((_, at) => {
    const versions = matches
      .flatMap((clues) => clues[at] ?? [])
      .map((clue) => ({ ...clue, picture: pictures.findIndex((lines) => lines.includes(clue.lines[0])) }));
    return (
      versions.find(({ doubt }) => !doubt) ?? versions.find(({ doubt }) => doubt !== 'cut off') ?? versions[0]
    );
  });
}
