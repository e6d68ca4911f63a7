import { wordFeature } from './features';
import type { RowTable } from './row-table';
import { lengthOf, normalise } from './vector-math';

/** Neighbours are sought among this many of the commonest words. */
const NEIGHBOURHOOD = 12_000;
const CACHED_VECTORS = 512;

interface Neighbourhood {
  words: string[];
  rows: Int32Array;
  norms: Float32Array;
}

/** Pretrained word vectors, mapped into the clue model's table and tuned with it. Words are upper case. */
export class WordVectors {
  private readonly byLength: Neighbourhood[] = [];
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

  /** The common words of one length, with their cosines to each of some unit vectors. */
  compare(vectors: Float32Array[], length: number): { words: string[]; cosines: Float32Array[] } {
    const { words, rows, norms } = (this.byLength[length] ??= this.gather(length));
    const cosines = this.table.project(rows, vectors, (products) => {
      for (let at = 0; at < products.length; at++) products[at] /= norms[at];
      return products.slice();
    });
    return { words, cosines };
  }

  private gather(length: number): Neighbourhood {
    const rowOf = (word: string): number => this.table.rowOf(wordFeature(word));
    const words = this.wordsByFrequency
      .slice(0, NEIGHBOURHOOD)
      .filter((word) => word.length === length && rowOf(word) >= 0);
    const rows = Int32Array.from(words, rowOf);
    return { words, rows, norms: Float32Array.from(rows, (row) => lengthOf(this.table.sum([row]))) };
  }
}
