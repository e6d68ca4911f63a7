import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { wordLengths } from '../../src/text/enumeration';
import { toAnswer, MAX_ANSWER_LENGTH } from '../../src/text/letters';
import { answerOf, type PuzzleSet } from '../puzzle-sets';
import { Counts } from './counts';

/** Clues before this year are marked as dated, and those from the next count as recent. */
const DATED_BEFORE = 1994;
const RECENT_FROM = 2015;
const UNKNOWN_YEAR = 2011;
/**
 * The cryptic rankers are fitted on the last rows of the first training file and on the annotated rows of the
 * others, so nothing else may learn from those.
 */
const HELD_OUT_CRYPTIC_ROWS = 6000;

/** A distinct clue and answer. */
export interface Pair {
  clue: string;
  answer: string;
  times: number;
  /** The latest year in which it was used; `UNKNOWN_YEAR` if unknown. */
  year: number;
}

export interface Corpus {
  pairs: Pair[];
  counts: Counts;
  recentCounts: Counts;
}

export interface CrypticClue {
  clue: string;
  answer: string;
  words: string[];
}

export const isAnswer = (text: string): boolean => /^[A-Z]+$/.test(text) && text.length <= MAX_ANSWER_LENGTH;
export const isDated = (pair: Pair): boolean => pair.year < DATED_BEFORE;
export const isRecent = (pair: Pair): boolean => pair.year >= RECENT_FROM;

export function readCorpus(sets: PuzzleSet[]): Corpus {
  const pairs = new Map<string, Pair>();
  const counts = new Counts();
  const recentCounts = new Counts();
  for (const set of sets) {
    for (const puzzle of set.puzzles()) {
      const year = Number(puzzle.date.slice(0, 4)) || UNKNOWN_YEAR;
      for (const entry of puzzle.entries) {
        const answer = answerOf(puzzle, entry);
        if (!isAnswer(answer) || entry.partOf !== undefined) continue;
        counts.add(answer);
        if (year >= RECENT_FROM) recentCounts.add(answer);
        const key = `${answer} ${entry.clue}`;
        const pair = pairs.get(key) ?? { clue: entry.clue, answer, times: 0, year };
        pairs.set(key, { ...pair, times: pair.times + 1, year: Math.max(pair.year, year) });
      }
    }
  }
  return { pairs: [...pairs.values()].filter(({ clue }) => clue !== ''), counts, recentCounts };
}

export function readTable(path: string): string[][] {
  const bytes = readFileSync(path);
  const text = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  return text
    .split('\n')
    .filter((line) => line !== '')
    .map((line) => line.split('\t'));
}

/** Reads rows of clue, enumeration and answer under a header. */
export function readCrypticClues(paths: string[]): CrypticClue[] {
  return paths
    .map((path) => readTable(path).slice(1))
    .flatMap((rows, at) =>
      at === 0
        ? rows.slice(0, -HELD_OUT_CRYPTIC_ROWS)
        : rows.filter(([, , , definition, note]) => !definition && !note),
    )
    .flatMap(([clue, enumeration, spelling]) => {
      const answer = toAnswer(spelling);
      let at = 0;
      const words = (wordLengths(enumeration, answer.length) ?? []).map((size) =>
        answer.slice(at, (at += size)),
      );
      return isAnswer(answer) && at === answer.length ? [{ clue, answer, words }] : [];
    });
}
