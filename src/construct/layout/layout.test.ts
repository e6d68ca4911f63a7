import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeRandom } from '../../common/random';
import { makePuzzle } from '../../puzzle/numbering';
import { findWarnings } from '../draft/warnings';
import { completeWords } from '../fill/problem';
import { WordIndex } from '../fill/word-table';
import { Annealer } from './anneal';
import { excessBlocks } from './crowding';
import { drawFrame } from './frame';
import { byQuality } from './layouts';
import { checkPlan, type LayoutPlan, parseTheme, usualWordCount } from './plan';
import { gridOf } from './runs';

const PLAN: LayoutPlan = { rows: 15, cols: 15, style: 'american', theme: [] };

describe('a plan', () => {
  it('reads a theme as people type it', () => {
    expect(parseTheme('Café au lait, who’s there?;')).toEqual(['CAFEAULAIT', 'WHOSTHERE']);
    expect(parseTheme('\uFEFFYes, dear\r\n\r\nNo, sir\r\n')).toEqual(['YESDEAR', 'NOSIR']);
    expect(() => parseTheme('Catch-22')).toThrow('has “2”');
  });

  it.each<[Partial<LayoutPlan>, string]>([
    [{ theme: ['ABCDEFGHIJKLMNOP'] }, 'has 16 letters'],
    [{ theme: ['AB'] }, 'fewer than 3'],
    [{ theme: ['ABC', 'ABC'] }, 'twice'],
    [{ rows: 22 }, '3 to 21'],
    [{ rows: 14, style: 'lattice' }, 'odd numbers'],
    [{ words: 20 }, 'at least 30 words'],
  ])('refuses %j', (changes, message) => {
    expect(() => checkPlan({ ...PLAN, ...changes })).toThrow(message);
  });

  it('has editors’ word counts by default', () => {
    expect([15, 21].map((side) => usualWordCount({ ...PLAN, rows: side, cols: side }))).toEqual([78, 140]);
  });
});

describe('too many blocks', () => {
  it.each([
    [15, 45, 'american', 0],
    [15, 58, 'american', 13],
    [21, 90, 'american', 2],
    [15, 70, 'lattice', 0],
    [5, 6, 'american', 0],
  ] as const)('at %i a side with %i blocks, %s, are %i', (side, count, style, excess) => {
    const blocks = new Uint8Array(side * side).fill(1, 0, count);
    expect(excessBlocks(gridOf({ rows: side, cols: side }, blocks), style)).toBe(excess);
  });

  it('put a layout last, however good its fill', () => {
    const layouts = [
      [13, 60],
      [0, 45],
      [2, 55],
      [0, 50],
    ].map(([excess, score]) => ({ excessBlocks: excess, score, faults: [] }));
    expect(layouts.sort(byQuality).map(({ score }) => score)).toEqual([50, 45, 55, 60]);
  });
});

it('anneals only patterns that keep the rules, the counts of words and blocks, and the theme', () => {
  const index = new WordIndex(new Map(), 0);
  const side = fc.integer({ min: 7, max: 12 });
  let designs = 0;
  const property = fc.property(
    side,
    side,
    fc.array(fc.integer({ min: 3, max: 7 }), { maxLength: 3 }),
    fc.nat(),
    (rows, cols, lengths, seed) => {
      const theme = lengths.map((length, at) => 'ABC'[at].repeat(length));
      const plan = { ...PLAN, rows, cols, theme, words: usualWordCount({ ...PLAN, rows, cols }) };
      const random = makeRandom(seed);
      const frame = drawFrame(plan, random, seed % 2 === 0);
      const leeway = { caution: 0.01, mostBlocks: Math.floor((rows * cols) / 3) };
      const annealer = frame && new Annealer(plan, frame, index, leeway, random);
      if (!frame || !annealer?.isViable) return;
      annealer.run(8);
      const design = annealer.best;
      if (!design) return;
      expect(design.blocks.filter(Boolean).length).toBeLessThanOrEqual(leeway.mostBlocks);
      designs++;
      const puzzle = makePuzzle(gridOf(plan, design.blocks));
      expect(findWarnings(puzzle, frame.symmetry)).toEqual([]);
      expect(puzzle.entries.length).toBeLessThanOrEqual(plan.words);
      expect(completeWords({ grid: puzzle, letters: frame.letters })).toEqual(expect.arrayContaining(theme));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(designs).toBeGreaterThan(20);
});
