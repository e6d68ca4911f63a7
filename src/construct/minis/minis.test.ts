import { describe, expect, it } from 'vitest';
import { unattendedJob } from '../../common/job';
import { makeRandom, randomBelow } from '../../common/random';
import { breedMini } from './breed';
import { Dictionary } from './dictionary';
import { type Domain, evolve } from './genetic';
import { CHOICES, DEFAULT_SETTINGS } from './settings';
import { averageCurves, runSweep, sweepToCsv } from './sweep';
import { WordSquares } from './word-square';

const job = unattendedJob(() => 0);
const dictionary = new Dictionary(new Map(['AT', 'NO', 'AN', 'TO', 'ON'].map((word) => [word, 1])));
const settings = { ...DEFAULT_SETTINGS, size: 2 };

describe('the genetic algorithm', () => {
  const allOnes: Domain<number[]> = {
    create: () => Array(16).fill(0),
    crossover: (first, second, random) => first.map((bit, at) => (random() < 0.5 ? bit : second[at])),
    mutate: (bits, random) => bits.with(randomBelow(random, bits.length), randomBelow(random, 2)),
    fitness: (bits) => bits.filter(Boolean).length,
    isOptimal: (bits) => bits.every(Boolean),
    key: (bits) => bits.join(''),
  };

  it.each(CHOICES.selection)('solves another domain by %s selection, and stops there', async (selection) => {
    const { optimal, generations, history } = await evolve(
      allOnes,
      { ...settings, selection },
      makeRandom(1),
      job,
    );
    expect(optimal).toBe(true);
    expect(history.at(-1)).toEqual([generations, 16]);
  });

  it('gets nowhere without mutation, and stops at the limit', async () => {
    const result = await evolve(
      allOnes,
      { ...settings, mutationRate: 0, generations: 30 },
      makeRandom(1),
      job,
    );
    expect(result).toMatchObject({ optimal: false, generations: 30, history: [[0, 0]] });
  });
});

describe('word squares', () => {
  it('counts a repeated word once', () => {
    const plain = new WordSquares({ ...settings, fitness: 'plain' }, dictionary);
    expect(['ATNO', 'ATTO', 'QQQQ'].map((square) => plain.fitness(square))).toEqual([4, 2, 0]);
  });

  it('gives shaped credit for near-words', () => {
    const shaped = new WordSquares(settings, dictionary);
    expect(shaped.fitness('AQZX')).toBeGreaterThan(shaped.fitness('JQZX'));
    expect(shaped.fitness('ATNO')).toBeGreaterThan(shaped.fitness('ATNX'));
  });

  it('keeps rows or columns whole in a crossover by lines', () => {
    const domain = new WordSquares(settings, dictionary);
    const random = makeRandom(1);
    const children = new Set(Array.from({ length: 100 }, () => domain.crossover('AAAA', 'BBBB', random)));
    expect([...children].sort()).toEqual(['AAAA', 'AABB', 'ABAB', 'BABA', 'BBAA', 'BBBB']);
  });

  it.each(CHOICES.mutation)(
    'breeds a perfect square by %s mutation, the same for one seed',
    async (mutation) => {
      const run = await breedMini({ ...settings, mutation }, dictionary, job);
      expect(['ATNO', 'ANTO']).toContain(run.letters.join(''));
      expect(await breedMini({ ...settings, mutation }, dictionary, job)).toEqual(run);
    },
  );
});

describe('sweeps', () => {
  it('averages runs, holding each at its last fitness', () => {
    const curves = averageCurves([
      [
        {
          history: [
            [0, 1],
            [2, 4],
          ],
          generations: 2,
        },
        { history: [[0, 2]], generations: 9 },
      ],
    ]);
    expect(curves).toEqual({ generations: [0, 2, 9], means: [[1.5, 3, 3]] });
  });

  it('exports a column for each value', async () => {
    const plan = { parameter: 'population' as const, values: [5, 20], runs: 2 };
    const sweep = await runSweep({ ...settings, fitness: 'plain' }, plan, () => dictionary, job);
    const lines = sweepToCsv(sweep).trim().split('\r\n');
    expect(lines[0]).toBe('generation,population=5,population=20');
    expect(lines.at(-1)).toMatch(/^\d+,4.000,4.000$/);
  });
});
