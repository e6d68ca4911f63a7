// Quantises what the gradient loop learned and writes it as packs.
import { readFileSync, writeFileSync } from 'node:fs';
import { CLUE_MODEL_PACK, type ClueModelPack, NORM_STEP, ROW_PACKS } from '../../src/knowledge/clue-model';
import { makePack } from '../../src/knowledge/packs';
import { MIDDLE_CODE, ROW_BYTES, RowTable, WIDTH } from '../../src/knowledge/row-table';
import { lengthOf } from '../../src/knowledge/vector-math';
import { inWorkspace } from './workspace';

/** The step, in standard deviations, at which sixteen even levels fit a normal distribution best. */
const BEST_STEP = 0.335;

const readArray = (name: string): ArrayBuffer =>
  new Uint8Array(readFileSync(inWorkspace('arrays', name))).buffer;

function quantise(table: Float32Array): { codes: Uint8Array; scales: Float32Array } {
  const scales = new Float32Array(table.length / WIDTH);
  const codes = new Uint8Array(table.length / 2);
  for (let row = 0; row < scales.length; row++) {
    const values = table.subarray(row * WIDTH, (row + 1) * WIDTH);
    scales[row] = (BEST_STEP * lengthOf(values)) / Math.sqrt(WIDTH);
    values.forEach((value, i) => {
      const code = Math.max(0, Math.min(15, Math.round(value / scales[row] + MIDDLE_CODE)));
      codes[row * ROW_BYTES + (i >> 1)] |= code << (i % 2 ? 4 : 0);
    });
  }
  return { codes, scales };
}

function answerNorms(table: RowTable): Uint16Array {
  const rows = new Int32Array(readArray('lexicon_rows'));
  let at = 0;
  return Uint16Array.from(new Int32Array(readArray('lexicon_sizes')), (size) => {
    const norm = lengthOf(table.sum([...rows.subarray(at, (at += size))]));
    return Math.max(1, Math.min(2 ** 16 - 1, Math.round(norm / NORM_STEP)));
  });
}

export function exportClueModel(): void {
  const floats = (name: string): Float32Array => new Float32Array(readArray(name));
  const features = new Uint32Array(readArray('features'));
  const { codes, scales } = quantise(floats('table'));
  const partBytes = Math.ceil(features.length / ROW_PACKS.length) * ROW_BYTES;
  const parts = ROW_PACKS.map((_, at) => codes.subarray(at * partBytes, (at + 1) * partBytes));
  ROW_PACKS.forEach((path, at) => writeFileSync(`public/${path}`, makePack({ codes: parts[at] }, false)));
  const pack: ClueModelPack = {
    features,
    scales,
    expand: floats('expand'),
    expandBias: floats('expand_bias'),
    shrink: floats('shrink'),
    shrinkBias: floats('shrink_bias'),
    norms: answerNorms(new RowTable(features, scales, parts)),
  };
  writeFileSync(`public/${CLUE_MODEL_PACK}`, makePack(pack, false));
}
