import fc from 'fast-check';
import { expect, it } from 'vitest';
import { HashIndex } from './hashing';
import { parsePack } from './packs';
import { makePack } from '../../tools/packs/make-pack';

it('reads back what was packed, compressed or not, at any alignment', () => {
  const sections = fc.record(
    { bytes: fc.uint8Array(), text: fc.string({ unit: 'grapheme' }), words: fc.int32Array() },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(sections, fc.boolean(), fc.nat(3), (pack, compress, offset) => {
      const shifted = Uint8Array.of(...Array(offset).fill(0), ...makePack(pack, compress)).subarray(offset);
      expect(parsePack(shifted)).toEqual(pack);
    }),
    { seed: 3 },
  );
});

it('finds the first place of every hash, and no place for any other', () => {
  fc.assert(
    fc.property(fc.uint32Array({ max: 40 }), fc.nat(60), (hashes, sought) => {
      expect(new HashIndex(hashes).find(sought)).toBe(hashes.indexOf(sought));
    }),
    { seed: 4 },
  );
});
