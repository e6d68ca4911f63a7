// The clue model as a source of substitutions: "until now" suggests SO FAR.
import { logSum } from '../common/log-math';
import { topIndexes } from '../common/top';
import type { Register } from '../knowledge/features';
import type { Knowledge } from '../knowledge/knowledge';
import { asColumns, multiply } from '../knowledge/matrix';
import { WIDTH } from '../knowledge/row-table';
import type { Chances } from './thesaurus';

/** The register in which the clue model reads a phrase of a cryptic clue. */
export const PHRASE_REGISTER: Register = 'definition';
export const COSINE_WEIGHT = 20;
const POPULARITY_WEIGHT = 0.8;
const VOCABULARY_SIZE = 16_000;
const LENGTHS = { min: 2, max: 9 };

/** The words that wordplay is most often built from, and their vectors. */
export class Associations {
  readonly words: string[];
  readonly ids: Map<string, number>;
  readonly logPriors: Float32Array;
  private readonly matrix: Float32Array;

  constructor({ clueModel, lexicon }: Knowledge, popularity: Map<string, number>) {
    const usable = [...popularity].filter(([{ length }]) => length >= LENGTHS.min && length <= LENGTHS.max);
    // Long words are mostly whole answers, and seldom pieces of one.
    const weights = Float32Array.from(
      usable,
      ([{ length }, weight]) => Math.log(weight) - Math.max(0, length - 5) / 2,
    );
    const chosen = topIndexes(weights, VOCABULARY_SIZE);
    this.words = chosen.map((place) => usable[place][0]);
    this.ids = new Map(this.words.map((word, id) => [word, id]));
    this.logPriors = Float32Array.from(chosen, (place) => POPULARITY_WEIGHT * weights[place]);
    this.matrix = new Float32Array(this.words.length * WIDTH);
    this.words.forEach((word, id) =>
      this.matrix.set(clueModel.encodeAnswer(lexicon.wordsOf(word) ?? [word]), id * WIDTH),
    );
  }

  vectorOf(id: number): Float32Array {
    return this.matrix.subarray(id * WIDTH, (id + 1) * WIDTH);
  }

  /** For each phrase's vector, the unnormalised log chance of every word. */
  scores(phrases: Float32Array[]): Float32Array[] {
    const cosines = multiply(this.matrix, asColumns(phrases), WIDTH);
    return phrases.map((_, column) => {
      const scores = this.logPriors.slice();
      for (let id = 0; id < scores.length; id++)
        scores[id] += COSINE_WEIGHT * cosines[id * phrases.length + column];
      return scores;
    });
  }

  /** For each phrase's vector, the log chance of every word. */
  logChances(phrases: Float32Array[]): Float32Array[] {
    return this.scores(phrases).map((scores) => {
      const total = logSum(scores);
      for (let id = 0; id < scores.length; id++) scores[id] -= total;
      return scores;
    });
  }

  likeliest(logChances: Float32Array, count: number): Chances {
    return new Map(topIndexes(logChances, count).map((id) => [this.words[id], Math.exp(logChances[id])]));
  }
}
