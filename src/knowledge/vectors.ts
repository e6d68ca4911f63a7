import { wordFeature } from './features';
import { multiply } from './matrix';
import { type RowTable, WIDTH } from './row-table';
import { normalise } from './vector-math';

/** Neighbours are sought among this many of the commonest words. */
const NEIGHBOURHOOD = 12_000;
const CACHED_VECTORS = 8192;

interface Neighbourhood {
  length: number;
  words: string[];
  /** The words' unit vectors, as rows. */
  matrix: Float32Array;
}

/** Pretrained word vectors, mapped into the clue model's table and tuned with it. Words are upper case. */
export class WordVectors {
  /** Clues come grouped by length, so only the latest is worth its memory. */
  private neighbourhood?: Neighbourhood;
  private readonly cache = new Map<string, Float32Array>();

  constructor(
    private readonly table: RowTable,
    private readonly wordsByFrequency: string[],
  ) {}

  /** A unit vector, not to be changed; undefined for a word that has none. */
  vectorOf(word: string): Float32Array | undefined {
    let vector = this.cache.get(word);
    if (vector) return vector;
    const row = this.table.rowOf(wordFeature(word));
    if (row < 0) return undefined;
    if (this.cache.size >= CACHED_VECTORS) this.cache.clear();
    this.cache.set(word, (vector = normalise(this.table.sum([row]))));
    return vector;
  }

  /** The common words of one length, with their cosines to a unit vector. */
  compare(vector: Float32Array, length: number): { words: string[]; cosines: Float32Array } {
    if (this.neighbourhood?.length !== length) this.neighbourhood = this.gather(length);
    const { words, matrix } = this.neighbourhood;
    return { words, cosines: multiply(matrix, vector, WIDTH) };
  }

  private gather(length: number): Neighbourhood {
    const rowOf = (word: string): number => this.table.rowOf(wordFeature(word));
    const words = this.wordsByFrequency
      .slice(0, NEIGHBOURHOOD)
      .filter((word) => word.length === length && rowOf(word) >= 0);
    const matrix = new Float32Array(words.length * WIDTH);
    words.forEach((word, at) => matrix.set(normalise(this.table.sum([rowOf(word)])), at * WIDTH));
    return { length, words, matrix };
  }
}
