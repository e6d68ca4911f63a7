import fc from 'fast-check';
import { expect, it } from 'vitest';
import { logAdd, logSum } from './log-math';
import { topIndexes } from './top';

it('finds the same top scores as sorting does', () => {
  fc.assert(
    fc.property(fc.array(fc.integer()), fc.integer({ min: 1, max: 12 }), (scores, limit) => {
      const found = topIndexes(scores, limit).map((index) => scores[index]);
      expect(found).toEqual(scores.toSorted((a, b) => b - a).slice(0, limit));
    }),
    { seed: 1 },
  );
});

it('adds probabilities as logarithms, however small', () => {
  expect(logSum([Math.log(0.2), Math.log(0.3), -Infinity])).toBeCloseTo(Math.log(0.5));
  expect(logAdd(-2000, -2000)).toBeCloseTo(-2000 + Math.LN2);
  expect(logAdd(-Infinity, -Infinity)).toBe(-Infinity);
  expect(logSum([])).toBe(-Infinity);
});
