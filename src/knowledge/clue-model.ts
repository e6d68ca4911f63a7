// A two-tower retriever: clues and answers become unit vectors, and their cosine says how well they fit.
import { discard } from '../common/discard';
import { answerFeatures, clueFeatures, type Register, writeAnswerFeatures } from './features';
import { Kernel, KERNEL_PACK } from './kernel';
import { type Lexicon, textOf } from './lexicon';
import { byteScale } from './log-bytes';
import { denseLayer } from './matrix';
import { parsePack, type ReadPack } from './packs';
import { type Bags, type PackedRows, type RowId, RowTable, WIDTH } from './row-table';
import { tokenise } from '../text/tokens';
import { lengthOf, normalise } from './vector-math';

export const CLUE_MODEL_PACK = 'model/clue-model.bin';
export const ROWS_PACK = 'model/rows.bin';
/** The length of each answer's vector before it is normalised, in the lexicon's order. */
export const NORMS_PACK = 'model/norms.bin';
export const NORMS = byteScale(0.8, 32);
export const SCALES = byteScale(1e-4, 0.2);
export const DENSE_STEP = 1 / 256;

export type RowsPack = Pick<PackedRows, 'highBits' | 'lowBits'>;

export interface ClueModelPack {
  features: Uint32Array;
  scales: Uint8Array;
  /** The clue tower's residual layer, in steps of `DENSE_STEP`. */
  expand: Int16Array;
  expandBias: Float32Array;
  shrink: Int16Array;
  shrinkBias: Float32Array;
}

const toFloats = (steps: Int16Array): Float32Array =>
  new Float32Array(steps).map((step) => step * DENSE_STEP);

/** An answer has a feature for each word, and at most this many more. */
const OTHER_FEATURES = 7;
/** Bags name their rows in 16 bits. */
const MOST_PLACES = 2 ** 16;
const WEIGHT_OF_NORM = Float32Array.from({ length: 256 }, (_, byte) => 1 / NORMS.fromByte(byte));

/** The distinct rows in the table's order, in which memory is quickest to read, and each one's place among them. */
function placeRows(used: Int32Array, tableSize: number): Pick<Bags, 'rows' | 'places'> {
  const placeOfRow = new Uint16Array(tableSize);
  for (let at = 0; at < used.length; at++) placeOfRow[used[at]] = 1;
  const rows = new Int32Array(MOST_PLACES);
  let count = 0;
  for (let row = 0; row < tableSize; row++) if (placeOfRow[row]) rows[(placeOfRow[row] = count++)] = row;
  if (count > MOST_PLACES) throw new Error('The answers of one length use too many of the model’s rows.');
  const places = new Uint16Array(used.length);
  for (let at = 0; at < used.length; at++) places[at] = placeOfRow[used[at]];
  return { rows: rows.slice(0, count), places };
}

/** An answer's vector is the sum of its rows, over their norm, which is a byte on the scale of `NORMS`. */
export interface Bag {
  rows: RowId[];
  norm: number;
}

export class ClueModel {
  /** By length: each answer on the shelf as a bag of rows. */
  private readonly layouts = new Map<number, Bags>();
  private readonly expand: (inputs: Float32Array) => Float32Array;
  private readonly shrink: (inputs: Float32Array) => Float32Array;

  constructor(
    readonly table: RowTable,
    pack: ClueModelPack,
    private readonly norms: Uint8Array,
    private readonly lexicon: Lexicon,
  ) {
    this.expand = denseLayer(toFloats(pack.expand), pack.expandBias, 'relu');
    this.shrink = denseLayer(toFloats(pack.shrink), pack.shrinkBias, 'linear');
  }

  encodeClues(texts: string[], register: Register = 'plain'): Float32Array[] {
    return this.encodeTokens(texts.map(tokenise), register);
  }

  encodeTokens(clues: string[][], register: Register = 'plain'): Float32Array[] {
    if (clues.length === 0) return [];
    const pooled = new Float32Array(clues.length * WIDTH);
    clues.forEach((tokens, at) => {
      const rows = this.table.rowsOf(clueFeatures(tokens, register));
      const scale = 1 / Math.sqrt(rows.length || 1);
      const sum = this.table.sum(rows);
      for (let i = 0; i < WIDTH; i++) pooled[at * WIDTH + i] = sum[i] * scale;
    });
    const output = this.shrink(this.expand(pooled));
    for (let i = 0; i < output.length; i++) output[i] += pooled[i];
    return clues.map((_, at) => normalise(output.slice(at * WIDTH, (at + 1) * WIDTH)));
  }

  /** Any answer, listed or not, given as its words. */
  encodeAnswer(words: string[]): Float32Array {
    return normalise(this.table.sum(this.table.rowsOf(answerFeatures(words.join(''), words))));
  }

  bagOf(words: string[]): Bag {
    const rows = this.table.rowsOf(answerFeatures(words.join(''), words));
    return { rows, norm: NORMS.toByte(lengthOf(this.table.sum(rows))) };
  }

  /** Any list of answers, laid out as a shelf is, for the table's `projectBags`. */
  layOutBags(bags: Bag[]): Bags {
    const used = new Int32Array(bags.reduce((count, { rows }) => count + rows.length, 0));
    const [sizes, weights] = [new Uint8Array(bags.length), new Uint8Array(bags.length)];
    let count = 0;
    bags.forEach(({ rows, norm }, at) => {
      for (const row of rows) used[count++] = row;
      [sizes[at], weights[at]] = [rows.length, norm];
    });
    return { ...placeRows(used, this.table.size), sizes, weights, levels: WEIGHT_OF_NORM };
  }

  /**
   * For each clue vector, its cosine with every answer on a shelf. An answer is a sum of rows, so each row is
   * multiplied once and no answer's vector is ever built. Several clues cost little more than one.
   */
  similarities(vectors: Float32Array[], length: number): Float32Array[] {
    return this.table.projectBags(this.layoutOf(length), vectors);
  }

  private layoutOf(length: number): Bags {
    let layout = this.layouts.get(length);
    if (!layout) this.layouts.set(length, (layout = this.layOut(length)));
    return layout;
  }

  private layOut(length: number): Bags {
    const shelf = this.lexicon.shelf(length);
    const text = textOf(shelf);
    const [bounds, features] = [new Int32Array(length + 1), new Uint32Array(length + OTHER_FEATURES)];
    const sizes = new Uint8Array(shelf.size);
    const rows = new Int32Array(shelf.size * features.length);
    let rowCount = 0;
    for (let index = 0; index < shelf.size; index++) {
      let words = 0;
      for (let starts = shelf.breaks[index] | 1; starts !== 0; starts &= starts - 1)
        bounds[words++] = index * length + 31 - Math.clz32(starts & -starts);
      bounds[words] = (index + 1) * length;
      const count = writeAnswerFeatures(text, bounds, words, features);
      for (let at = 0; at < count; at++) {
        const row = this.table.rowOf(features[at]);
        if (row < 0) continue;
        rows[rowCount++] = row;
        sizes[index]++;
      }
    }
    const placed = placeRows(rows.subarray(0, rowCount), this.table.size);
    discard(rows);
    const weights = this.norms.subarray(shelf.first, shelf.first + shelf.size);
    return { ...placed, sizes, weights, levels: WEIGHT_OF_NORM };
  }
}

export async function loadRowTable(read: ReadPack): Promise<{ table: RowTable; pack: ClueModelPack }> {
  const [kernel, model, rows] = await Promise.all(
    [KERNEL_PACK, CLUE_MODEL_PACK, ROWS_PACK].map((path) => read(path)),
  );
  const pack = parsePack<ClueModelPack>(model);
  const scales = new Float32Array(pack.scales).map(SCALES.fromByte);
  const { features } = pack;
  const table = new RowTable(await Kernel.open(kernel), { features, scales, ...parsePack<RowsPack>(rows) });
  // The kernel has its own copy.
  discard(rows);
  return { table, pack };
}

export async function loadClueModel(read: ReadPack, lexicon: Lexicon): Promise<ClueModel> {
  const [{ table, pack }, norms] = await Promise.all([loadRowTable(read), read(NORMS_PACK)]);
  return new ClueModel(table, pack, parsePack<{ norms: Uint8Array }>(norms).norms, lexicon);
}
