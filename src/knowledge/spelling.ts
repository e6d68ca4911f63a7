import { ALPHABET_SIZE, letterAt } from '../common/letters';
import { fromLogByte } from './log-bytes';
import { parsePack, type ReadPack } from './packs';

export const SPELLING_PACK = 'model/spelling.bin';
/** The symbol after the letters, which stands before an answer's start and at its end. */
export const EDGE = ALPHABET_SIZE;
export const SYMBOLS = ALPHABET_SIZE + 1;
const CONTEXTS = SYMBOLS ** 3;

export interface SpellingPack {
  /** Log bytes of a symbol given the two, and the three, before it; the last symbol varies fastest. */
  trigrams: Uint8Array;
  fourgrams: Uint8Array;
  letters: Float32Array;
}

/** Letter n-grams of crossword answers. */
export class SpellingModel {
  /** Probabilities, laid out as in the pack. */
  readonly trigrams: Float32Array;
  /** How often each letter is used. */
  readonly letters: Float32Array;
  private readonly fourgrams: Uint8Array;

  constructor(pack: SpellingPack) {
    this.trigrams = Float32Array.from(pack.trigrams, (byte) => Math.exp(fromLogByte(byte)));
    this.letters = pack.letters;
    this.fourgrams = pack.fourgrams;
  }

  /** Roughly the log probability of the answer among strings of its length. */
  logProbability(answer: string): number {
    let context = CONTEXTS - 1;
    let total = 0;
    for (let at = 0; at <= answer.length; at++) {
      const gram = context * SYMBOLS + (at < answer.length ? letterAt(answer, at) : EDGE);
      total += fromLogByte(this.fourgrams[gram]);
      context = gram % CONTEXTS;
    }
    return total - logLengthShare(answer.length);
  }
}

/** The share of the model's mass at one length: it ends a string after about one letter in eight. */
export const logLengthShare = (length: number): number => Math.log(1 / 8) + Math.max(0, length - 4) * Math.log(7 / 8);

export async function loadSpellingModel(read: ReadPack): Promise<SpellingModel> {
  return new SpellingModel(parsePack<SpellingPack>(await read(SPELLING_PACK)));
}
