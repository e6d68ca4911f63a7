// Every run of a few letters in a listed answer. A real phrase or name that no list holds is still made mostly of
// runs that some listed answer has, and a string with one wrong letter is not.
import { oncePer } from '../common/once';
import { letterAt, MAX_ANSWER_LENGTH } from '../text/letters';
import type { Lexicon, Shelf } from './lexicon';
import { EDGE } from './spelling';

const SYMBOL_BITS = 5;
/** Five symbols index a table of this many bits exactly; seven are hashed into one. */
const TABLE_BITS = 25;
const SHORT_MASK = 2 ** TABLE_BITS - 1;

const nextShort = (short: number, symbol: number): number => ((short << SYMBOL_BITS) | symbol) & SHORT_MASK;
/** `earlier` is the short run that ended two symbols before. */
const longOf = (short: number, earlier: number): number =>
  Math.imul(short ^ Math.imul(earlier, 0x85ebca6b), 0x9e3779b1) >>> (32 - TABLE_BITS);
const START = [1, 2, 3, 4, 5].reduce((short) => nextShort(short, EDGE), 0);
const has = (table: Uint8Array, run: number): number => (table[run >>> 3] >> (run & 7)) & 1;

class LetterRuns {
  private readonly shorts = new Uint8Array(2 ** (TABLE_BITS - 3));
  private readonly longs = new Uint8Array(2 ** (TABLE_BITS - 3));

  constructor(lexicon: Lexicon) {
    for (let length = 1; length <= MAX_ANSWER_LENGTH; length++) this.addShelf(lexicon.shelf(length));
  }

  /** How many of an answer's runs of five, and of seven, no listed answer has. Its edges count as letters. */
  countStrange(answer: string): { short: number; long: number } {
    const strange = { short: 0, long: 0 };
    for (let at = 0, short = START, last = START; at <= answer.length; at++) {
      const earlier = last;
      last = short;
      short = nextShort(short, at < answer.length ? letterAt(answer, at) : EDGE);
      strange.short += 1 - has(this.shorts, short);
      strange.long += 1 - has(this.longs, longOf(short, earlier));
    }
    return strange;
  }

  private addShelf({ letters, length }: Shelf): void {
    const { shorts, longs } = this;
    // The short run that ends at each letter, two places on. An answer keeps those that it shares with the last.
    const runs = new Int32Array(length + 3).fill(START);
    for (let first = 0; first < letters.length; first += length) {
      let at = 0;
      while (first > 0 && at < length && letters[first + at] === letters[first - length + at]) at++;
      for (; at <= length; at++) {
        const short = (runs[at + 2] = nextShort(runs[at + 1], at < length ? letters[first + at] : EDGE));
        const long = longOf(short, runs[at]);
        shorts[short >>> 3] |= 1 << (short & 7);
        longs[long >>> 3] |= 1 << (long & 7);
      }
    }
  }
}

export const letterRunsOf = oncePer((lexicon: Lexicon) => new LetterRuns(lexicon));
