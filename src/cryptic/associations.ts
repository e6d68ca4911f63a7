// The clue model as a source of substitutions: "not here" suggests AWAY.
import { topIndexes } from '../common/top';
import type { Bag } from '../knowledge/clue-model';
import type { Register } from '../knowledge/features';
import type { Knowledge } from '../knowledge/knowledge';
import type { Bags } from '../knowledge/row-table';
import { logSumOf, shiftAll } from '../knowledge/scores';
import { normalise } from '../knowledge/vector-math';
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

const bagFor = ({ clueModel, lexicon }: Knowledge, word: string): Bag =>
  clueModel.bagOf(lexicon.wordsOf(word) ?? [word]);

/** Turns cosines into log chances, in place. Returns the log of the total that they were divided by. */
export function toLogChances(cosines: Float32Array, logPriors: Float32Array, { kernel }: Knowledge): number {
  for (let at = 0; at < cosines.length; at++) cosines[at] = COSINE_WEIGHT * cosines[at] + logPriors[at];
  const logTotal = Math.max(0, logSumOf(cosines, kernel));
  shiftAll(cosines, -logTotal, kernel);
  return logTotal;
}

/** What a phrase suggests. */
export interface Suggestion {
  vector: Float32Array;
  /** By word. */
  logChances: Float32Array;
  logTotal: number;
}

/** Words that wordplay may be built from, and their vectors. */
export class Associations {
  readonly ids: Map<string, number>;
  private readonly layout: Bags;

  private constructor(
    private readonly knowledge: Knowledge,
    readonly words: string[],
    readonly logPriors: Float32Array,
    private readonly bags: Bag[],
  ) {
    this.ids = new Map(words.map((word, id) => [word, id]));
    this.layout = knowledge.clueModel.layOutBags(bags);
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
    const words = chosen.map((place) => usable[place][0]);
    const logPriors = Float32Array.from(chosen, (place) => POPULARITY_WEIGHT * weights[place]);
    const bags = words.map((word) => bagFor(knowledge, word));
    return new Associations(knowledge, words, logPriors, bags);
  }

  /** A far smaller table that has all of these words, whether or not this one does. */
  focusOn(wanted: Iterable<string>): Associations {
    const words = [...new Set([...this.words.slice(0, BACKDROP_SIZE), ...wanted])];
    const ids = words.map((word) => this.ids.get(word));
    const logPriors = Float32Array.from(ids, (id) =>
      id === undefined ? OUTSIDER_LOG_PRIOR : this.logPriors[id],
    );
    const bags = ids.map((id, at) => (id === undefined ? bagFor(this.knowledge, words[at]) : this.bags[id]));
    return new Associations(this.knowledge, words, logPriors, bags);
  }

  vectorOf(id: number): Float32Array {
    return normalise(this.knowledge.clueModel.table.sum(this.bags[id].rows));
  }

  suggest(phrases: string[]): Suggestion[] {
    const { clueModel } = this.knowledge;
    const vectors = clueModel.encodeClues(phrases, PHRASE_REGISTER);
    return clueModel.table.projectBags(this.layout, vectors).map((logChances, at) => {
      const logTotal = toLogChances(logChances, this.logPriors, this.knowledge);
      return { vector: vectors[at], logChances, logTotal };
    });
  }

  /** A phrase's cosine with a word. */
  cosineOf({ logChances, logTotal }: Suggestion, id: number): number {
    return (logChances[id] + logTotal - this.logPriors[id]) / COSINE_WEIGHT;
  }

  likeliest(logChances: Float32Array, count: number): Chances {
    return new Map(topIndexes(logChances, count).map((id) => [this.words[id], Math.exp(logChances[id])]));
  }
}
