// The clue model as a source of substitutions: "not here" suggests AWAY.
import { roughLogSum } from '../common/log-math';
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
/** The most popular words, against which a few chosen ones are weighed. */
const BACKDROP_SIZE = 1200;
/** For a word that is too long or too rare to be in the vocabulary. */
const OUTSIDER_LOG_PRIOR = -1;

const vectorFor = ({ clueModel, lexicon }: Knowledge, word: string): Float32Array =>
  clueModel.encodeAnswer(lexicon.wordsOf(word) ?? [word]);

/** Words that wordplay may be built from, and their vectors. */
export class Associations {
  readonly ids: Map<string, number>;
  private readonly matrix: Float32Array;

  constructor(
    readonly words: string[],
    readonly logPriors: Float32Array,
    vectorOf: (word: string) => Float32Array,
  ) {
    this.ids = new Map(words.map((word, id) => [word, id]));
    this.matrix = new Float32Array(words.length * WIDTH);
    words.forEach((word, id) => this.matrix.set(vectorOf(word), id * WIDTH));
  }

  /** The words that wordplay is most often built from, most popular first. */
  static popular(knowledge: Knowledge, popularity: Map<string, number>): Associations {
    const usable = [...popularity].filter(([{ length }]) => length >= LENGTHS.min && length <= LENGTHS.max);
    // Long words are mostly whole answers, and seldom pieces of one.
    const weights = Float32Array.from(
      usable,
      ([{ length }, weight]) => Math.log(weight) - Math.max(0, length - 5) / 2,
    );
    const chosen = topIndexes(weights, VOCABULARY_SIZE);
    return new Associations(
      chosen.map((place) => usable[place][0]),
      Float32Array.from(chosen, (place) => POPULARITY_WEIGHT * weights[place]),
      (word) => vectorFor(knowledge, word),
    );
  }

  /** A far smaller table that has all of these words, whether or not this one does. */
  focusOn(knowledge: Knowledge, wanted: Iterable<string>): Associations {
    const words = [...new Set([...this.words.slice(0, BACKDROP_SIZE), ...wanted])];
    const logPriors = Float32Array.from(
      words,
      (word) => this.logPriors[this.ids.get(word) ?? -1] ?? OUTSIDER_LOG_PRIOR,
    );
    return new Associations(words, logPriors, (word) => {
      const id = this.ids.get(word);
      return id === undefined ? vectorFor(knowledge, word) : this.vectorOf(id);
    });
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
      const total = roughLogSum(scores);
      for (let id = 0; id < scores.length; id++) scores[id] -= total;
      return scores;
    });
  }

  likeliest(logChances: Float32Array, count: number): Chances {
    return new Map(topIndexes(logChances, count).map((id) => [this.words[id], Math.exp(logChances[id])]));
  }
}
