// Fits listed answers into an entry of another length, by letting squares hold several letters or none.
import { ALPHABET_SIZE, letterAt } from '../../text/letters';
import { groupBy } from '../../common/group';
import { oncePer } from '../../common/once';
import { TopIndexes } from '../../common/top';
import type { LetterTable } from '../../experts/letter-table';
import { answerAt, type Shelf } from '../../knowledge/lexicon';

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

/** The best ways with any text in one square, or else with two letters in each of a run of squares. */
export function squeezeOnce(shelf: Shelf, logs: Float32Array, room: Room): Squeeze[] {
  const extra = shelf.length - room.pattern.length;
  const widths = extra > 1 && extra <= MOST_PAIRS ? [1, extra] : [1];
  return widths.flatMap((width) =>
    findGaps(shelf, logs, room, width).map(({ answer, at, score }) => {
      const size = 1 + extra / width;
      const squares = Array.from({ length: width }, (_, step) => ({
        at: at + step,
        text: answer.slice(at + step * size, at + (step + 1) * size),
      }));
      return { squares, score };
    }),
  );
}

/** The answers whose starts and ends fit on either side of some squares. */
function findGaps(
  shelf: Shelf,
  logs: Float32Array,
  { pattern, logEvidence, floor }: Room,
  width: number,
): { answer: string; at: number; score: number }[] {
  const { letters, length, size } = shelf;
  const last = pattern.length - width;
  if (last < 0) return [];
  const isFree = Array.from({ length: last + 1 }, (_, at) => pattern.startsWith('?'.repeat(width), at));
  const extra = length - pattern.length;
  const top = new TopIndexes(KEPT);
  const before = new Float64Array(last + 1);
  for (let index = 0, first = 0; index < size; index++, first += length) {
    const room = floor - logs[index];
    if (room >= 0) continue;
    let reach = 0;
    for (; reach < last && before[reach] > room; reach++)
      before[reach + 1] = before[reach] + logEvidence[reach * ALPHABET_SIZE + letters[first + reach]];
    for (let at = last, after = 0; at >= 0 && after > room; at--) {
      if (at <= reach && isFree[at] && before[at] + after > room) {
        top.offer(index * (last + 1) + at, logs[index] + before[at] + after);
        floor = Math.max(floor, top.threshold);
      }
      const square = at + width - 1;
      after += logEvidence[square * ALPHABET_SIZE + letters[first + square + extra]];
    }
  }
  return top.ranked().map(({ index, score }) => {
    return { answer: answerAt(shelf, Math.floor(index / (last + 1))), at: index % (last + 1), score };
  });
}

const lastHolding = oncePer<Shelf, { key: string; indexes: number[] }>(() => ({ key: '', indexes: [] }));

/** The answers that hold the first two letters of any of the texts. Many entries ask for the same in turn. */
function holding(shelf: Shelf, texts: string[]): number[] {
  const last = lastHolding(shelf);
  if (last.key === texts.join()) return last.indexes;
  const { letters, length, size } = shelf;
  const isWanted = new Uint8Array(ALPHABET_SIZE ** 2);
  for (const text of texts) isWanted[letterAt(text, 0) * ALPHABET_SIZE + letterAt(text, 1)] = 1;
  const indexes: number[] = [];
  for (let index = 0; index < size; index++) {
    let at = index * length + 1;
    while (at < (index + 1) * length && !isWanted[letters[at - 1] * ALPHABET_SIZE + letters[at]]) at++;
    if (at < (index + 1) * length) indexes.push(index);
  }
  return Object.assign(last, { key: texts.join(), indexes }).indexes;
}

/** The best ways with some texts in any number of the free squares. */
export function squeezeKnown(
  shelf: Shelf,
  logs: Float32Array,
  { pattern, logEvidence, floor }: Room,
  texts: string[],
): Squeeze[] {
  const { letters } = shelf;
  const squares: Squeeze['squares'] = [];
  let found: Squeeze[] = [];
  const byInitial = groupBy(texts, (text) => letterAt(text, 0));
  const starting = Array.from({ length: ALPHABET_SIZE }, (_, letter) => byInitial.get(letter) ?? []);
  const startsWith = (text: string, from: number): boolean => {
    for (let at = 1; at < text.length; at++) if (letters[from + at] !== letterAt(text, at)) return false;
    return true;
  };
  const lay = (at: number, from: number, end: number, score: number): void => {
    if (score <= floor || end - from < pattern.length - at) return;
    if (at === pattern.length) {
      if (from < end) return;
      found = [...found, { squares: [...squares], score }].sort((a, b) => b.score - a.score).slice(0, KEPT);
      if (found.length === KEPT) floor = found[KEPT - 1].score;
      return;
    }
    lay(at + 1, from + 1, end, score + logEvidence[at * ALPHABET_SIZE + letters[from]]);
    if (pattern[at] !== '?') return;
    for (const text of starting[letters[from]]) {
      if (!startsWith(text, from)) continue;
      squares.push({ at, text });
      lay(at + 1, from + text.length, end, score - KNOWN_TEXT_COST);
      squares.pop();
    }
  };
  for (const index of holding(shelf, texts))
    lay(0, index * shelf.length, (index + 1) * shelf.length, logs[index]);
  return found;
}
