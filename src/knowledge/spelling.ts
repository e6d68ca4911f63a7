import { ALPHABET_SIZE, letterAt } from '../text/letters';
import { fromLogByte } from './log-bytes';
import { parsePack, type ReadPack } from './packs';

export const SPELLING_PACK = 'model/spelling.bin';
/** The symbol after the letters, which stands before an answer's start and at its end. */
export const EDGE = ALPHABET_SIZE;
export const SYMBOLS = ALPHABET_SIZE + 1;
const CONTEXTS = SYMBOLS ** 3;

/** The last three symbols, as one number. */
export type SpellingContext = number;
export const FIRST_CONTEXT: SpellingContext = CONTEXTS - 1;
export const advance = (context: SpellingContext, letter: number): SpellingContext =>
  (context * SYMBOLS + letter) % CONTEXTS;

export interface SpellingPack {
  /** How often each letter is used. */
  letters: Float32Array;
  /** The chance of a letter given the symbol before it; the letter varies fastest. */
  bigrams: Float32Array;
  /** Log bytes of a symbol given the three before it. */
  fourgrams: Uint8Array;
}

/** Letter n-grams of crossword answers. */
export class SpellingModel {
  readonly letters: Float32Array;
  readonly bigrams: Float32Array;
  private readonly fourgrams: Uint8Array;

  constructor(pack: SpellingPack) {
    this.letters = pack.letters;
    this.bigrams = pack.bigrams;
    this.fourgrams = pack.fourgrams;
  }

  logNext(context: SpellingContext, symbol: number): number {
    return fromLogByte(this.fourgrams[context * SYMBOLS + symbol]);
  }

  /** Roughly the log probability of the answer among strings of its length. */
  logProbability(answer: string): number {
    return this.logWord(answer) - logLengthShare(answer.length);
  }

  /** The log probability of a text among strings of any length. */
  logWord(text: string): number {
    let context = FIRST_CONTEXT;
    let total = 0;
    for (let at = 0; at < text.length; at++) {
      total += this.logNext(context, letterAt(text, at));
      context = advance(context, letterAt(text, at));
    }
    return total + this.logNext(context, EDGE);
  }
}

/** The share of the model's mass at one length: it ends a string after about one letter in eight. */
export const logLengthShare = (length: number): number =>
  Math.log(1 / 8) + Math.max(0, length - 4) * Math.log(7 / 8);

export async function loadSpellingModel(read: ReadPack): Promise<SpellingModel> {
  return new SpellingModel(parsePack<SpellingPack>(await read(SPELLING_PACK)));
}
