import type { Feature } from './features';
import { HashIndex } from './hashing';
import type { Address, Kernel } from './kernel';
import { lengthOf } from './vector-math';

/** A row's place in the table. */
export type RowId = number;

export const WIDTH = 256;
export const ROW_BYTES = WIDTH / 4;

/** The table as assembly/rows.ts reads it. The most used rows come first, and only they have `lowBits`. */
export interface PackedRows {
  features: Uint32Array;
  scales: Float32Array;
  highBits: Uint8Array;
  lowBits: Uint8Array;
}

/** Weighted sums of rows. Each bag holds `rows[place]` for the next so many `places`. */
export interface Bags {
  rows: Int32Array;
  sizes: Uint8Array;
  places: Uint16Array;
  /** By bag: the place of its weight in `levels`. */
  weights: Uint8Array;
  levels: Float32Array;
}

/** Is shown one vector's products, in a view that it may not keep. It may not use the kernel. */
type Take<Result> = (products: Float32Array, vector: number) => Result;

/** The kernel multiplies this many vectors at once. */
const LANES = 8;
const TABLE_BYTES = ROW_BYTES * 256 * LANES * 2;
/** A unit vector's product with two bits of each value is at most 48, and must fit 16 bits. */
const PRODUCT_STEP = 48 / 32_000;
/** The most vectors that `cosines` takes. */
const COMPARED = 16;

/** The clue model's one table of vectors. It stays packed, in WebAssembly's memory, and is multiplied there. */
export class RowTable {
  readonly size: number;
  private readonly index: HashIndex;
  private readonly total: Address;
  private readonly others: Address;
  /** The vectors that lie at `others`. */
  private compared?: Float32Array;
  private readonly results = new Float32Array(COMPARED);

  constructor(
    readonly kernel: Kernel,
    { features, scales, highBits, lowBits }: PackedRows,
  ) {
    this.size = features.length;
    this.index = new HashIndex(features);
    const parts = [highBits, lowBits, scales].map((part) => kernel.keep(part));
    kernel.run.locate(...parts, lowBits.length / ROW_BYTES);
    this.total = kernel.keep(WIDTH * 4);
    this.others = kernel.keep(COMPARED * WIDTH * 4);
  }

  /** -1 for a feature that has no row. */
  rowOf(feature: Feature): RowId {
    return this.index.find(feature);
  }

  rowsOf(features: Feature[]): RowId[] {
    const rows: RowId[] = [];
    for (const feature of features) {
      const row = this.index.find(feature);
      if (row >= 0) rows.push(row);
    }
    return rows;
  }

  sum(rows: RowId[]): Float32Array {
    this.addUp(rows);
    return this.kernel.floats.slice(this.total / 4, this.total / 4 + WIDTH);
  }

  /**
   * The products of the rows' sum, at unit length, with the first `count` of some vectors that lie end to end and
   * never change. The result is overwritten by the next call.
   */
  cosines(rows: RowId[], vectors: Float32Array, count: number): Float32Array {
    const { kernel, results } = this;
    if (vectors !== this.compared) kernel.floats.set((this.compared = vectors), this.others / 4);
    this.addUp(rows);
    const out = kernel.reserve(count * 4);
    kernel.run.compare(this.total, this.others, count, out);
    for (let at = 0; at < count; at++) results[at] = kernel.floats[out / 4 + at];
    return results;
  }

  /** For each vector, what `take` makes of its dot product with each row. */
  project<Result>(rows: Int32Array, vectors: Float32Array[], take: Take<Result>): Result[] {
    this.kernel.clear();
    return this.multiply(rows, vectors, rows.length, (products) => products, take);
  }

  /** For each vector, its dot product with each bag. A row that many bags share is multiplied once. */
  projectBags({ rows, sizes, places, weights, levels }: Bags, vectors: Float32Array[]): Float32Array[] {
    const { kernel } = this;
    kernel.clear();
    const count = weights.length;
    const bags = [sizes, places, weights, levels].map((array) => kernel.put(array));
    const sums = kernel.reserve(count * LANES * 4);
    const sumBags = (products: Address): Address => {
      kernel.run.sumBags(products, ...bags, count, sums);
      return sums;
    };
    return this.multiply(rows, vectors, count, sumBags, (products) => products.slice());
  }

  private addUp(rows: RowId[]): void {
    const { kernel } = this;
    kernel.clear();
    const listed = kernel.reserve(rows.length * 4);
    for (let at = 0; at < rows.length; at++) kernel.ints[listed / 4 + at] = rows[at];
    kernel.run.sum(listed, rows.length, this.total);
  }

  /** `combine` turns the rows' products into `count` others. */
  private multiply<Result>(
    rows: Int32Array,
    vectors: Float32Array[],
    count: number,
    combine: (products: Address) => Address,
    take: Take<Result>,
  ): Result[] {
    const { kernel } = this;
    const listed = kernel.put(rows);
    const [columns, steps, table, products, out] = [
      WIDTH * LANES * 4,
      LANES * 4,
      TABLE_BYTES,
      rows.length * LANES * 4,
      count * 4,
    ].map((bytes) => kernel.reserve(bytes));
    const { floats } = kernel;
    const results: Result[] = [];
    for (let first = 0; first < vectors.length; first += LANES) {
      const batch = vectors.slice(first, first + LANES);
      // Lanes without a vector would hold old bytes, some of which are very slow to multiply.
      floats.fill(0, columns / 4, steps / 4 + LANES);
      // Each vector has its own step, so a clue's scores are the same whatever it is batched with.
      for (const [lane, vector] of batch.entries()) {
        const step = (floats[steps / 4 + lane] = (lengthOf(vector) || 1) * PRODUCT_STEP);
        for (let i = 0; i < WIDTH; i++) floats[columns / 4 + i * LANES + lane] = vector[i] / step;
      }
      kernel.run.tabulate(columns, table);
      kernel.run.project(listed, rows.length, table, steps, products);
      const combined = combine(products);
      for (let lane = 0; lane < batch.length; lane++) {
        kernel.run.spread(combined, count, lane, out);
        results.push(take(kernel.floatsAt(out, count), first + lane));
      }
    }
    return results;
  }
}
