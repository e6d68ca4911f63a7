import type { Feature } from './features';
import { HashIndex } from './hashing';
import { asColumns, multiply } from './matrix';

/** A row's place in the table. */
export type RowId = number;

export const WIDTH = 256;
export const ROW_BYTES = WIDTH / 2;
/** A 4-bit code stands for `(code - MIDDLE_CODE) × the row's scale`. */
export const MIDDLE_CODE = 7.5;
/** Rows are unpacked this many at a time, so that they stay in the processor's cache. */
const CHUNK_ROWS = 256;

/** Each byte's two values, as one 64-bit word so that unpacking takes one write. */
const UNPACKED = Float32Array.from(
  { length: 512 },
  (_, at) => (at % 2 ? at >> 5 : (at >> 1) & 15) - MIDDLE_CODE,
);
const UNPACKED_PAIRS = new Float64Array(UNPACKED.buffer);

/** The solver's hottest loop, so it is unrolled and reads four bytes at once. */
function unpackRow(words: Int32Array, row: number, pairs: Float64Array, place: number): void {
  const lookUp = UNPACKED_PAIRS;
  const end = (row + 1) * (ROW_BYTES >> 2);
  for (let from = row * (ROW_BYTES >> 2), to = place * ROW_BYTES; from < end; from++, to += 4) {
    const word = words[from];
    pairs[to] = lookUp[word & 255];
    pairs[to + 1] = lookUp[(word >> 8) & 255];
    pairs[to + 2] = lookUp[(word >> 16) & 255];
    pairs[to + 3] = lookUp[word >>> 24];
  }
}

/** The clue model's one table of vectors, at four bits a value. */
export class RowTable {
  private readonly index: HashIndex;
  private readonly chunk = new Float32Array(CHUNK_ROWS * WIDTH);
  private readonly chunkPairs = new Float64Array(this.chunk.buffer);
  private readonly words: Int32Array[];
  private readonly rowsPerPart: number;
  readonly size: number;

  /** The codes come in equal parts, the last perhaps shorter, to keep each file small. */
  constructor(
    features: Uint32Array,
    private readonly scales: Float32Array,
    parts: Uint8Array[],
  ) {
    this.index = new HashIndex(features);
    this.words = parts.map((part) => new Int32Array(part.buffer, part.byteOffset, part.length / 4));
    this.size = features.length;
    this.rowsPerPart = parts[0].length / ROW_BYTES;
  }

  /** -1 for a feature that has no row. */
  rowOf(feature: Feature): RowId {
    return this.index.find(feature);
  }

  rowsOf(features: Feature[]): RowId[] {
    return features.map((feature) => this.index.find(feature)).filter((row) => row >= 0);
  }

  sum(rows: RowId[]): Float32Array {
    const total = new Float32Array(WIDTH);
    for (const row of rows) {
      this.unpack(row, 0);
      const { chunk } = this;
      const scale = this.scales[row];
      for (let i = 0; i < total.length; i++) total[i] += chunk[i] * scale;
    }
    return total;
  }

  /** Each row's dot product with each vector; the vectors vary fastest. */
  project(rows: Int32Array, vectors: Float32Array[]): Float32Array {
    const columns = asColumns(vectors);
    const width = vectors.length;
    const products = new Float32Array(rows.length * width);
    for (let first = 0; first < rows.length; first += CHUNK_ROWS) {
      const count = Math.min(CHUNK_ROWS, rows.length - first);
      for (let at = 0; at < count; at++) this.unpack(rows[first + at], at);
      const block = multiply(this.chunk.subarray(0, count * WIDTH), columns, WIDTH);
      for (let at = 0; at < count; at++) {
        const scale = this.scales[rows[first + at]];
        for (let i = at * width; i < (at + 1) * width; i++) products[first * width + i] = block[i] * scale;
      }
    }
    return products;
  }

  private unpack(row: RowId, place: number): void {
    const part = Math.floor(row / this.rowsPerPart);
    unpackRow(this.words[part], row - part * this.rowsPerPart, this.chunkPairs, place);
  }
}
