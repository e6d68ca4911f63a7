import { expect, it } from 'vitest';
import { readPackFile } from '../cli/files';
import { makeRandom, randomBelow } from '../common/random';
import { Kernel, KERNEL_PACK } from '../knowledge/kernel';
import { ALPHABET_SIZE } from '../text/letters';
import { scanWords } from './word-scan';

const kernel = await Kernel.open(await readPackFile(KERNEL_PACK));

it('finds what scoring every word finds', () => {
  const random = makeRandom(7);
  for (let trial = 0; trial < 200; trial++) {
    const [length, limit] = [1 + randomBelow(random, 14), 1 + randomBelow(random, 40)];
    // The widest spread runs past what a byte of cost can hold.
    const [spread, reach] = [[0.5, 5, 60][trial % 3], trial % 2 ? 6 : Infinity];
    const rows = Array.from({ length: randomBelow(random, 300) }, () =>
      Array.from({ length }, () => randomBelow(random, ALPHABET_SIZE)),
    );
    const logs = Float32Array.from(rows, () => 3 - 4 * spread * random());
    const evidence = Float64Array.from({ length: length * ALPHABET_SIZE }, () =>
      random() < 0.1 ? -Infinity : -spread * random(),
    );
    const all = rows
      .map((row, index) => ({
        index,
        score: row.reduce((sum, letter, at) => sum + evidence[at * ALPHABET_SIZE + letter], logs[index]),
      }))
      .filter(({ score }) => score > -Infinity)
      .sort((a, b) => b.score - a.score);
    const expected = all.filter(({ score }) => score > all[0].score - reach).slice(0, limit);
    const words = { size: rows.length, length, letters: Uint8Array.from(rows.flat()) };
    expect(scanWords(words, logs, evidence, { limit, reach }, kernel)).toEqual(
      expected.map(({ index }) => index),
    );
  }
});
