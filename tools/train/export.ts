// Quantises what the gradient loop learned and writes it as packs.
import { readFileSync, writeFileSync } from 'node:fs';
import { readPackFile } from '../../src/cli/files';
import {
  CLUE_MODEL_PACK,
  type ClueModelPack,
  DENSE_STEP,
  NORMS,
  NORMS_PACK,
  type RowsPack,
  ROWS_PACK,
  SCALES,
  loadRowTable,
} from '../../src/knowledge/clue-model';
import { answerFeatures } from '../../src/knowledge/features';
import { loadLexicon } from '../../src/knowledge/lexicon';
import { WIDTH } from '../../src/knowledge/row-table';
import { lengthOf } from '../../src/knowledge/vector-math';
import { listAnswers } from './arrays';
import { GROUP } from './example';
import { quantiseRows } from './quantise';
import { inWorkspace } from './workspace';
import { makePack } from '../packs/make-pack';

/** So many rows, those whose rounding would do most harm, get four bits a value in place of two. */
const FINE_ROWS = 28_000;

const readArray = (name: string): ArrayBuffer =>
  new Uint8Array(readFileSync(inWorkspace('arrays', name))).buffer;
const floats = (name: string): Float32Array => new Float32Array(readArray(name));
const integers = (name: string): Int32Array => new Int32Array(readArray(name));

/** How often each row serves a clue or an answer of a crossword. */
function countUses(rowCount: number): Float64Array {
  const uses = new Float64Array(rowCount);
  const addBags = (name: string, weights: ArrayLike<number>): void => {
    const rows = integers(`${name}_rows`);
    let at = 0;
    integers(`${name}_sizes`).forEach((size, bag) => {
      for (const end = at + size; at < end; at++) uses[rows[at]] += weights[bag];
    });
  };
  const groups = integers('train_groups');
  const rates = floats('train_rates').map((rate, at) => (groups[at] === GROUP.crossword ? rate : rate / 10));
  const answerRates = new Float64Array(integers('lengths').length);
  integers('train_answers').forEach((answer, at) => (answerRates[answer] += rates[at]));
  addBags('train', rates);
  addBags('lexicon', answerRates);
  return uses;
}

export function exportClueModel(): void {
  const table = floats('table');
  const features = new Uint32Array(readArray('features'));
  const rowAt = (row: number): Float32Array => table.subarray(row * WIDTH, (row + 1) * WIDTH);
  const harm = countUses(features.length).map((uses, row) => uses * lengthOf(rowAt(row)) ** 2);
  const byHarm = [...features.keys()].sort((a, b) => harm[b] - harm[a]);
  // Hashes in order compress to half their size.
  const order = [byHarm.slice(0, FINE_ROWS), byHarm.slice(FINE_ROWS)].flatMap((rows) =>
    rows.sort((a, b) => features[a] - features[b]),
  );
  const { scales, ...bits } = quantiseRows(order.map(rowAt), Math.min(FINE_ROWS, order.length));
  const dense = (name: string): Int16Array =>
    Int16Array.from(floats(name), (value) => Math.round(value / DENSE_STEP));
  const pack: ClueModelPack = {
    features: Uint32Array.from(order, (row) => features[row]),
    scales: Uint8Array.from(scales, SCALES.toByte),
    expand: dense('expand'),
    expandBias: floats('expand_bias'),
    shrink: dense('shrink'),
    shrinkBias: floats('shrink_bias'),
  };
  writeFileSync(`public/${ROWS_PACK}`, makePack<RowsPack>(bits, false));
  writeFileSync(`public/${CLUE_MODEL_PACK}`, makePack(pack));
}

/** The length of each listed answer's vector. It follows both the lexicon and the clue model. */
export async function exportNorms(): Promise<void> {
  const { table } = await loadRowTable(readPackFile);
  const norms = Uint8Array.from(listAnswers(await loadLexicon(readPackFile)), ({ answer, words }) =>
    NORMS.toByte(lengthOf(table.sum(table.rowsOf(answerFeatures(answer, words))))),
  );
  writeFileSync(`public/${NORMS_PACK}`, makePack({ norms }));
}
