// Builds a fuse filter by peeling: a slot that only one key uses can be set last, to whatever that key needs.
import { fingerprintOf, SEGMENT, slotOf, SLOTS_PER_KEY } from '../../src/knowledge/fuse-filter';

/** Peeling seldom succeeds with less room than this. */
const LEAST_ROOM = 1.06;

/** The keys in the order peeled, each with its own slot; nothing if some are left. */
function peel(keys: Uint32Array, size: number): [number, number][] | undefined {
  const [users, sums] = [new Int32Array(size), new Uint32Array(size)];
  const count = (key: number, change: number): number[] =>
    Array.from({ length: SLOTS_PER_KEY }, (_, nth) => {
      const slot = slotOf(key, nth, size);
      users[slot] += change;
      sums[slot] ^= key;
      return slot;
    });
  for (const key of keys) count(key, 1);
  const peeled: [number, number][] = [];
  const lone = [...users.keys()].filter((slot) => users[slot] === 1);
  for (const slot of lone) {
    if (users[slot] !== 1) continue;
    peeled.push([sums[slot], slot]);
    for (const other of count(sums[slot], -1)) if (users[other] === 1) lone.push(other);
  }
  return peeled.length === keys.length ? peeled : undefined;
}

/** The keys must be distinct. */
export function buildFilter(keys: Uint32Array): Uint8Array {
  for (let segments = Math.ceil((LEAST_ROOM * keys.length) / SEGMENT) + SLOTS_PER_KEY; ; segments++) {
    const filter = new Uint8Array(segments * SEGMENT);
    const peeled = peel(keys, filter.length);
    if (!peeled) continue;
    for (const [key, own] of peeled.reverse()) {
      let value = fingerprintOf(key);
      for (let nth = 0; nth < SLOTS_PER_KEY; nth++) value ^= filter[slotOf(key, nth, filter.length)];
      filter[own] = value;
    }
    return filter;
  }
}
