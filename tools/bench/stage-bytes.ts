// The solver's stages, and the bytes that each has to read. They are counted from outside, by wrapping methods.
import type { Runtime } from 'node:inspector';
import { WordScan } from '../../src/experts/word-scan';
import { ClueModel } from '../../src/knowledge/clue-model';
import { Network } from '../../src/knowledge/network';
import { ROW_BYTES, RowTable, WIDTH } from '../../src/knowledge/row-table';
import { TextIndex } from '../../src/knowledge/text-index';
import { TextList } from '../../src/knowledge/text-list';
import { Contenders } from '../../src/solver/contenders';

/** Each has the functions of these names, or else those of the files whose paths hold them. */
const STAGES = {
  'Encoding clues': ['encodeTokens'],
  'Multiplying rows': ['project', 'projectBags'],
  'First scores': ['scoreShelf'],
  'Symbolic experts': ['consult'],
  'The judge': ['judge'],
  'Scanning word lists': ['scanWords', 'focus'],
  Sweeps: ['sweep', 'update'],
  'Splitting into words': ['findSplit'],
  'Unlisted answers': ['proposeUnlisted', 'makeLattice'],
  'Fill and repair': ['/solver/fill', '/solver/repair', '/solver/rework'],
  Tricks: ['/solver/tricks/'],
  'Garbage collection': ['(garbage collector)'],
};
export const REST = 'The rest';
export type Stage = keyof typeof STAGES | typeof REST;

export const NAMED_STAGES = Object.keys(STAGES) as (keyof typeof STAGES)[];

export const stageOf = ({ functionName, url }: Runtime.CallFrame): Stage | undefined =>
  NAMED_STAGES.find((stage) =>
    STAGES[stage].some((name) => name === functionName || (name.startsWith('/') && url.includes(name))),
  );

const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;
/** The clue tower's two layers, each between the table's width and four times that. */
const DENSE_BYTES = 2 * 4 * WIDTH * WIDTH * FLOAT_BYTES;

type Method = (...values: never[]) => unknown;

/** Totals by stage, which grow from now on. */
export function countBytes(): Map<Stage, number> {
  const totals = new Map<Stage, number>();
  function count<Name extends string, Owner extends Record<Name, Method>>(
    stage: Stage,
    { prototype }: { prototype: Owner },
    name: Name,
    bytesOf: (values: Parameters<Owner[Name]>, result: ReturnType<Owner[Name]>, owner: Owner) => number,
  ): void {
    prototype[name] = new Proxy(prototype[name], {
      apply(method, owner: Owner, values: Parameters<Owner[Name]>) {
        const result = Reflect.apply(method, owner, values) as ReturnType<Owner[Name]>;
        totals.set(stage, (totals.get(stage) ?? 0) + bytesOf(values, result, owner));
        return result;
      },
    });
  }
  count('Encoding clues', ClueModel, 'encodeTokens', () => DENSE_BYTES);
  count('Multiplying rows', RowTable, 'project', ([rows]) => rows.length * ROW_BYTES);
  count('Multiplying rows', RowTable, 'projectBags', ([{ rows, sizes, places, weights }]) => {
    return rows.length * ROW_BYTES + sizes.byteLength + places.byteLength + weights.byteLength;
  });
  // Each answer's prior and slope, and its cosine with each clue.
  count(
    'First scores',
    ClueModel,
    'similarities',
    (_, cosines) => (2 + cosines.length) * cosines[0].byteLength,
  );
  count('Symbolic experts', TextIndex, 'textsWith', (_, postings) => postings.byteLength);
  count('Symbolic experts', TextList, 'lines', (_, text) => text.length);
  count('The judge', RowTable, 'cosines', ([rows, , vectors]) => {
    return rows.length * ROW_BYTES + vectors * WIDTH * FLOAT_BYTES;
  });
  count('The judge', Network, 'run', ([inputs], _, network) => {
    return inputs.filter((value) => value !== 0).length * network['hidden']['outputs'].byteLength;
  });
  count('Scanning word lists', WordScan, 'find', ([{ size, length }]) => size * (length + FLOAT_BYTES));
  count('Sweeps', Contenders, 'addSupport', ([evidence], _, contenders) => {
    return evidence.byteLength + contenders['places'].byteLength + contenders['weights'].byteLength;
  });
  return totals;
}
