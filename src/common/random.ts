/** Returns numbers in [0, 1). */
export type Random = () => number;

/** A small seeded generator: a Weyl sequence through an avalanche mix. */
export function makeRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const randomBelow = (random: Random, limit: number): number => Math.floor(random() * limit);
