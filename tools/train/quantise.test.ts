import { expect, it } from 'vitest';
import { readPackFile } from '../../src/cli/files';
import { makeRandom } from '../../src/common/random';
import { Kernel, KERNEL_PACK } from '../../src/knowledge/kernel';
import { RowTable, WIDTH } from '../../src/knowledge/row-table';
import { dot, normalise } from '../../src/knowledge/vector-math';
import { quantiseRows } from './quantise';

/** The kernel sums products in 16 bits. */
const ROUNDING = 0.001;

const random = makeRandom(3);
const vector = () =>
  normalise(Float32Array.from({ length: WIDTH }, () => random() + random() - random() - random()));

it('gives back through the kernel the rows that were packed, and their products', async () => {
  const rows = Array.from({ length: 6 }, vector);
  const features = Uint32Array.from(rows.keys());
  const table = new RowTable(await Kernel.open(await readPackFile(KERNEL_PACK)), {
    features,
    ...quantiseRows(rows, 3),
  });
  rows.forEach((row, at) =>
    expect(dot(row, normalise(table.sum([at])))).toBeGreaterThan(at < 3 ? 0.99 : 0.92),
  );

  const vectors = Array.from({ length: 11 }, vector);
  const listed = Int32Array.of(5, 0, 2);
  const products = table.project(listed, vectors, (view) => view.slice());
  const bags = {
    sizes: Uint8Array.of(2, 1),
    places: Uint16Array.of(0, 2, 1),
    weights: Uint8Array.of(1, 0),
    levels: Float32Array.of(1, 2),
  };
  const sums = table.projectBags({ rows: listed, ...bags }, vectors);
  vectors.forEach((column, at) => {
    expect(Math.abs(products[at][1] - dot(table.sum([0]), column))).toBeLessThan(ROUNDING);
    expect(Math.abs(sums[at][0] - 2 * dot(table.sum([5, 2]), column))).toBeLessThan(2 * ROUNDING);
    expect(sums[at][1]).toBe(products[at][1]);
    expect(table.cosines([5, 2], column, 1)[0]).toBeCloseTo(dot(normalise(table.sum([5, 2])), column), 5);
  });
});
