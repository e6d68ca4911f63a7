import { expect, it } from 'vitest';
import { mayHold, scramble } from '../../src/knowledge/fuse-filter';
import { buildFilter } from './build-filter';

const keysFrom = (first: number, count: number) =>
  Uint32Array.from({ length: count }, (_, at) => scramble(first + at));

it.each([1, 50_000])('holds all of %i keys, and about one in 32 of the others', (count) => {
  const keys = keysFrom(1, count);
  const filter = buildFilter(keys);
  expect(keys.every((key) => mayHold(filter, key))).toBe(true);
  const strangers = keysFrom(1_000_000, 32_000).filter((key) => mayHold(filter, key));
  expect(Math.abs(strangers.length - 1000)).toBeLessThan(120);
});
