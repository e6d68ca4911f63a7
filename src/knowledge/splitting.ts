// Viterbi search for the words in a string. Invariant: a path is the best one that ends with its word at its place.
import type { PhraseModel } from './phrases';

/** A word's place in `PhraseModel.words`. */
export type WordId = number;
/** Stands before a phrase's first word. */
export const START: WordId = -2;
/** Any word that the model does not list. */
export const UNKNOWN: WordId = -1;

export interface Split {
  words: string[];
  /** Without any pulls. */
  logProbability: number;
}

const LONGEST_WORD = 18;
const SHORTEST_UNKNOWN_WORD = 3;
/** No word pair makes up for being this far behind the best path to the same place. */
const BEAM = 11;
/** Each place has room for a path for each length of listed word, and first for one that ends in an unlisted word. */
const PATHS = LONGEST_WORD + 1;

class Paths {
  readonly words: Int32Array;
  readonly previous: Int32Array;
  readonly scores: Float64Array;
  readonly pulls: Float64Array;

  constructor(readonly letters: number) {
    const size = (letters + 1) * PATHS;
    [this.words, this.previous] = [new Int32Array(size), new Int32Array(size)];
    [this.scores, this.pulls] = [new Float64Array(size), new Float64Array(size)];
  }
}

// A solve splits tens of thousands of strings, so they share their working space.
let paths = new Paths(0);
const living = new Int32Array(PATHS);

/** Puts the paths worth extending from a place in `living`, and counts them. */
function gatherLiving(place: number): number {
  const { scores } = paths;
  let best = -Infinity;
  for (let path = place * PATHS; path < (place + 1) * PATHS; path++)
    if (scores[path] > best) best = scores[path];
  let count = 0;
  for (let path = place * PATHS; path < (place + 1) * PATHS; path++)
    if (scores[path] > best - BEAM) living[count++] = path;
  return count;
}

export function findSplit(answer: string, phrases: PhraseModel, pullOf?: (word: WordId) => number): Split {
  const { length } = answer;
  if (length > paths.letters) paths = new Paths(length);
  const { words, previous, scores, pulls } = paths;
  scores.fill(-Infinity, 0, (length + 1) * PATHS);
  words[0] = START;
  scores[0] = pulls[0] = 0;
  for (let start = 0; start < length; start++) {
    const count = gatherLiving(start);
    for (let end = start + 1; count > 0 && end <= Math.min(length, start + LONGEST_WORD); end++) {
      const word = phrases.idOf(answer, start, end);
      if (word === UNKNOWN && end - start < SHORTEST_UNKNOWN_WORD) continue;
      const path = end * PATHS + (word === UNKNOWN ? 0 : end - start);
      const pull = word === UNKNOWN ? 0 : (pullOf?.(word) ?? 0);
      const spelt = word === UNKNOWN ? phrases.spelling.logWord(answer, start, end) : 0;
      for (let at = 0; at < count; at++) {
        const from = living[at];
        const score = scores[from] + phrases.logNext(words[from], word) + spelt + pull;
        if (score <= scores[path]) continue;
        scores[path] = score;
        words[path] = word;
        previous[path] = from;
        pulls[path] = pulls[from] + pull;
      }
    }
  }

  let [last, best] = [0, -Infinity];
  for (let path = length * PATHS; path < (length + 1) * PATHS; path++) {
    const total = scores[path] + phrases.logEnd(words[path]);
    if (total > best) [last, best] = [path, total];
  }
  if (last === 0) return { words: [answer], logProbability: phrases.logProbability([answer]) };
  const split: string[] = [];
  for (let path = last; path > 0; path = previous[path])
    split.unshift(answer.slice(Math.floor(previous[path] / PATHS), Math.floor(path / PATHS)));
  return { words: split, logProbability: best - pulls[last] };
}
