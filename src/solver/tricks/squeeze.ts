// Fits listed answers into an entry of another length, by letting squares hold several letters or none.
import { ALPHABET_SIZE, letterAt } from '../../text/letters';
import { oncePer } from '../../common/once';
import type { LetterTable } from '../../experts/letter-table';
import type { Kernel } from '../../knowledge/kernel';
import { answerAt, type Shelf } from '../../knowledge/lexicon';
import { findListed, logAt, type ShelfLogs, writeGap } from './shelf-logs';

const KEPT = 6;
/** What a square costs while answers are being fitted, so that the fewest are used. */
const KNOWN_TEXT_COST = 1;
const MOST_PAIRS = 4;

export interface Squeeze {
  /** The positions, in the entry as it stands, that would not hold one letter. */
  squares: { at: number; text: string }[];
  /** The answer's log probability, plus the log evidence for its other letters. */
  score: number;
}

/** An entry as it stands, and the score that another answer must beat. */
export interface Room {
  /** `?` for each square that is free to change. */
  pattern: string;
  logEvidence: LetterTable;
  floor: number;
}

/** Working space, shared so that a search allocates little. */
let gapTables = new Float64Array();

/** The best ways with any text in one square, or else with two letters in each of a run of squares. */
export function squeezeOnce(shelf: Shelf, logs: ShelfLogs, room: Room, kernel: Kernel): Squeeze[] {
  const { pattern, logEvidence, floor } = room;
  const extra = shelf.length - pattern.length;
  const widths = extra > 1 && extra <= MOST_PAIRS ? [1, extra] : [1];
  const tableSize = shelf.length * ALPHABET_SIZE;
  if (gapTables.length < pattern.length * tableSize) gapTables = new Float64Array(pattern.length * tableSize);
  return widths.flatMap((width) => {
    const starts = [...Array(pattern.length).keys()].filter((at) =>
      pattern.startsWith('?'.repeat(width), at),
    );
    starts.forEach((at, table) =>
      writeGap(logEvidence, { at, positions: width, letters: width + extra }, gapTables, table * tableSize),
    );
    const tables = gapTables.subarray(0, starts.length * tableSize);
    return findListed(shelf, logs, tables, { limit: KEPT, floor }, kernel).map(({ index, table, score }) => {
      const [answer, at, size] = [answerAt(shelf, index), starts[table], 1 + extra / width];
      const squares = Array.from({ length: width }, (_, step) => ({
        at: at + step,
        text: answer.slice(at + step * size, at + (step + 1) * size),
      }));
      return { squares, score };
    });
  });
}

/** Fits a theme's own texts into entries. */
export class KnownTexts {
  /** By pair of letters: the texts that start so, and whether there are any. */
  private readonly byStart = Array<string[]>(ALPHABET_SIZE ** 2).fill([]);
  private readonly isStart = new Uint8Array(ALPHABET_SIZE ** 2);
  /** The answers that hold any of the texts. */
  private readonly holders = oncePer(({ length, letters }: Shelf): number[] => {
    const { byStart, isStart } = this;
    const indexes: number[] = [];
    for (let from = 0; from < letters.length - 1; from++) {
      if (!isStart[pairAt(letters, from)]) continue;
      const index = Math.floor(from / length);
      for (const text of byStart[pairAt(letters, from)])
        if (indexes.at(-1) !== index && isAt(text, letters, from, (index + 1) * length)) indexes.push(index);
    }
    return indexes;
  });

  /** Each has two letters or more. */
  constructor(readonly texts: string[]) {
    for (const text of texts) {
      const pair = letterAt(text, 0) * ALPHABET_SIZE + letterAt(text, 1);
      this.byStart[pair] = [...this.byStart[pair], text];
      this.isStart[pair] = 1;
    }
  }

  /** The best ways with the texts in any number of the free squares. */
  squeeze(shelf: Shelf, logs: ShelfLogs, { pattern, logEvidence, floor }: Room): Squeeze[] {
    const { letters, length } = shelf;
    const squares: Squeeze['squares'] = [];
    const found: Squeeze[] = [];
    // By position. Passed as an argument, each score would be allocated.
    const scores = new Float64Array(pattern.length + 1);
    const lay = (at: number, from: number, end: number): void => {
      if (scores[at] <= floor || end - from < pattern.length - at) return;
      if (at === pattern.length) {
        if (from < end) return;
        found.push({ squares: [...squares], score: scores[at] });
        found.sort((a, b) => b.score - a.score).splice(KEPT);
        if (found.length === KEPT) floor = found[KEPT - 1].score;
        return;
      }
      scores[at + 1] = scores[at] + logEvidence[at * ALPHABET_SIZE + letters[from]];
      lay(at + 1, from + 1, end);
      if (pattern[at] !== '?' || end - from < 2) return;
      for (const text of this.byStart[pairAt(letters, from)]) {
        if (!isAt(text, letters, from, end)) continue;
        squares.push({ at, text });
        scores[at + 1] = scores[at] - KNOWN_TEXT_COST;
        lay(at + 1, from + text.length, end);
        squares.pop();
      }
    };
    for (const index of this.holders(shelf)) {
      scores[0] = logAt(logs, index);
      lay(0, index * length, (index + 1) * length);
    }
    return found;
  }
}

const pairAt = (letters: Uint8Array, from: number): number =>
  letters[from] * ALPHABET_SIZE + letters[from + 1];

function isAt(text: string, letters: Uint8Array, from: number, end: number): boolean {
  if (from + text.length > end) return false;
  for (let at = 0; at < text.length; at++) if (letters[from + at] !== letterAt(text, at)) return false;
  return true;
}
