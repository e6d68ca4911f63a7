// Viterbi search for the words in a string. Invariant: a path is the best one that ends with its word at its place.
import { letterAt } from '../text/letters';
import type { PhraseModel } from './phrases';
import { advance, EDGE, FIRST_CONTEXT } from './spelling';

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

type Pull = (word: WordId) => number;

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
  /** The string whose paths these are, and their model, if no word was pulled. */
  unpulled?: { answer: string; phrases: PhraseModel };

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

/** How many of a string's first letters have their paths already. Strings often come in runs that start alike. */
function countKnown(answer: string, phrases: PhraseModel): number {
  const earlier = paths.unpulled?.phrases === phrases ? paths.unpulled.answer : '';
  let known = 0;
  while (known < answer.length && answer[known] === earlier[known]) known++;
  return known;
}

/** Extends the paths at `start` by each word that ends after `known` letters. */
function extend(answer: string, start: number, known: number, phrases: PhraseModel, pullOf?: Pull): void {
  const { words, previous, scores, pulls } = paths;
  const { spelling } = phrases;
  const count = gatherLiving(start);
  // Every unlisted word follows the same path best.
  let leader = 0;
  let leading = -Infinity;
  for (let at = 0; at < count; at++) {
    const score = scores[living[at]] + phrases.logNext(words[living[at]], UNKNOWN);
    if (score <= leading) continue;
    leader = living[at];
    leading = score;
  }
  let context = FIRST_CONTEXT;
  let spelt = 0;
  for (let end = start + 1; count > 0 && end <= Math.min(answer.length, start + LONGEST_WORD); end++) {
    spelt += spelling.logNext(context, letterAt(answer, end - 1));
    context = advance(context, letterAt(answer, end - 1));
    if (end <= known) continue;
    const word = phrases.idOf(answer, start, end);
    const isListed = word !== UNKNOWN;
    if (!isListed && end - start < SHORTEST_UNKNOWN_WORD) continue;
    const path = end * PATHS + (isListed ? end - start : 0);
    const pull = isListed && pullOf ? pullOf(word) : 0;
    for (let at = 0; at < (isListed ? count : 1); at++) {
      const from = isListed ? living[at] : leader;
      const score = isListed
        ? scores[from] + phrases.logNext(words[from], word) + pull
        : leading + (spelt + spelling.logNext(context, EDGE));
      if (score <= scores[path]) continue;
      scores[path] = score;
      words[path] = word;
      previous[path] = from;
      pulls[path] = pulls[from] + pull;
    }
  }
}

export function findSplit(answer: string, phrases: PhraseModel, pullOf?: Pull): Split {
  const { length } = answer;
  if (length > paths.letters) paths = new Paths(length);
  const { words, previous, scores, pulls } = paths;
  const known = pullOf ? 0 : countKnown(answer, phrases);
  paths.unpulled = pullOf ? undefined : { answer, phrases };
  scores.fill(-Infinity, known > 0 ? (known + 1) * PATHS : 0, (length + 1) * PATHS);
  words[0] = START;
  scores[0] = pulls[0] = 0;
  for (let start = 0; start < length; start++) extend(answer, start, known, phrases, pullOf);

  let last = 0;
  let best = -Infinity;
  for (let path = length * PATHS; path < (length + 1) * PATHS; path++) {
    const total = scores[path] > -Infinity ? scores[path] + phrases.logEnd(words[path]) : -Infinity;
    if (total <= best) continue;
    last = path;
    best = total;
  }
  if (last === 0) return { words: [answer], logProbability: phrases.logProbability([answer]) };
  const split: string[] = [];
  for (let path = last; path > 0; path = previous[path])
    split.unshift(answer.slice(Math.floor(previous[path] / PATHS), Math.floor(path / PATHS)));
  return { words: split, logProbability: best - pulls[last] };
}
