import { makeRandom, randomBelow } from '../../src/common/random';

/** Seeded dice for drawing varied pictures. */
export interface Chance {
  between(low: number, high: number): number;
  /** A whole number from `low` to `high`, both included. */
  whole(low: number, high: number): number;
  odds(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  /** Roughly normal, with a standard deviation of 1. */
  noise(): number;
}

export function makeChance(seed: number): Chance {
  const random = makeRandom(seed);
  return {
    between: (low, high) => low + random() * (high - low),
    whole: (low, high) => low + randomBelow(random, high - low + 1),
    odds: (probability) => random() < probability,
    pick: (items) => items[randomBelow(random, items.length)],
    noise: () => (random() - random()) * Math.sqrt(6),
  };
}
