// Letters that a clue and an answer share, whether or not any parse accounts for them.
import { ALPHABET_SIZE, letterAt } from '../text/letters';
import { lettersOf, spansOf } from '../text/words';
import { byCost, type Part } from './grammar';
import { reversed } from './letter-play';
import type { Reading } from './reading';
import { overlapWith } from './sources';

const MAX_RUN_WORDS = 7;
const NEAR = { minLetters: 3, count: 400 };
/** In nats: what a shared letter is worth, and what one that is left over costs. */
const LETTER = { inOrder: 2.2, jumbled: 1.2, spare: 3 };
const NO_SIGN_COST = 7;

interface Run {
  letters: string;
  signCost: number;
}

function longestCommonRun(answer: string, text: string): number {
  let longest = 0;
  for (let start = 0; start + longest < answer.length; start++)
    while (start + longest < answer.length && text.includes(answer.slice(start, start + longest + 1)))
      longest++;
  return longest;
}

export class Overlap {
  private readonly runs: Run[];
  private readonly near: Part[];
  private readonly text: string;
  private readonly initials: string;
  /** The same for every answer: the cost of the best indicator beside words that have just enough letters. */
  private readonly wholeAnagramCost: number;

  constructor(reading: Reading, substitutions: Part[], length: number) {
    const { words } = reading;
    this.runs = spansOf(words.length, MAX_RUN_WORDS)
      .map((span) => ({
        letters: lettersOf(words, span),
        signCost: Math.min(NO_SIGN_COST, ...reading.beside(span, 'anagram').map(({ cost }) => cost)),
      }))
      .filter(({ letters }) => letters.length >= NEAR.minLetters && letters.length <= length + 4);
    this.near = substitutions
      .filter(({ letters }) => letters.length >= NEAR.minLetters)
      .sort(byCost)
      .slice(0, NEAR.count);
    this.text = lettersOf(words, { from: 0, to: words.length });
    this.initials = words.map(({ letters }) => letters.charAt(0)).join('');
    this.wholeAnagramCost = Math.min(
      NO_SIGN_COST,
      ...this.runs.flatMap(({ letters, signCost }) => (letters.length === length ? signCost : [])),
    );
  }

  features(answer: string): number[] {
    return [
      this.wholeAnagramCost,
      ...this.jumbleFeatures(answer),
      ...this.nearFeatures(answer),
      ...[answer, reversed(answer)].map((each) => longestCommonRun(each, this.text) / answer.length),
      longestCommonRun(answer, this.initials) / answer.length,
    ];
  }

  /** The run of words that comes nearest to being an anagram of the answer, or of part of it. */
  private jumbleFeatures(answer: string): number[] {
    const held = new Int8Array(ALPHABET_SIZE);
    const left = new Int8Array(ALPHABET_SIZE);
    for (let at = 0; at < answer.length; at++) held[letterAt(answer, at)]++;
    let best = { gain: 0, shared: 0, spare: 0 };
    let unsigned = 0;
    for (const { letters, signCost } of this.runs) {
      left.set(held);
      let shared = 0;
      for (let at = 0; at < letters.length; at++) if (left[letterAt(letters, at)]-- > 0) shared++;
      const spare = letters.length - shared;
      const gain = LETTER.jumbled * shared - LETTER.spare * spare;
      unsigned = Math.max(unsigned, gain);
      if (gain - signCost > best.gain) best = { gain: gain - signCost, shared, spare };
    }
    return [best.gain, best.shared / answer.length, best.spare, unsigned, unsigned / answer.length];
  }

  /** The substitution that comes nearest to standing in the answer, as if it had been trimmed, altered or misheard. */
  private nearFeatures(answer: string): number[] {
    const sharedWith = overlapWith(answer);
    let best = { gain: -4, shared: 0, spare: 0 };
    for (const { letters, cost } of this.near) {
      if (letters === answer || LETTER.inOrder * letters.length - cost <= best.gain) continue;
      const shared = sharedWith(letters);
      const spare = letters.length - shared;
      const gain = LETTER.inOrder * shared - LETTER.spare * spare - cost - (answer.length - shared) / 3;
      if (gain > best.gain) best = { gain, shared, spare };
    }
    return [best.gain, best.shared / answer.length, best.spare];
  }
}
