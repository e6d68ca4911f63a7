// A set of 32-bit keys in about five bits each: Graf and Lemire's binary fuse filter. It knows every key that it
// holds, and takes one in 32 of the others for one. Invariant: a held key's slots XOR to its fingerprint.

export const SLOTS_PER_KEY = 4;
/** A key has one slot in each of four segments in a row. */
export const SEGMENT = 2 ** 13;
const FINGERPRINT_BITS = 5;

export function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (again ^ (again >>> 16)) >>> 0;
}

export const fingerprintOf = (key: number): number => key >>> (32 - FINGERPRINT_BITS);

/** A key's `nth` slot in a filter of `size` slots, which is a whole number of segments. */
export function slotOf(key: number, nth: number, size: number): number {
  const first = scramble(key) % (size / SEGMENT - SLOTS_PER_KEY + 1);
  return (first + nth) * SEGMENT + (scramble(key + Math.imul(nth + 1, 0x9e3779b1)) % SEGMENT);
}

/** Keys must be well scrambled. */
export function mayHold(filter: Uint8Array, key: number): boolean {
  let sum = 0;
  for (let nth = 0; nth < SLOTS_PER_KEY; nth++) sum ^= filter[slotOf(key, nth, filter.length)];
  return sum === fingerprintOf(key);
}
