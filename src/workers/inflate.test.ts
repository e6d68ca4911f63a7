import { describe, expect, it } from 'vitest';
import { isGzip } from '../common/gzip';
import { parsePack } from '../knowledge/packs';
import { inflate } from './inflate';
import { makePack } from '../../tools/packs/make-pack';

const sections = { counts: Uint16Array.of(3, 1, 4), name: 'café' };

describe('inflate', () => {
  it('turns a gzipped pack into the plain one, and leaves a plain one alone', async () => {
    const plain = makePack(sections, false);
    const inflated = await inflate(makePack(sections));
    expect(isGzip(inflated)).toBe(false);
    expect(parsePack(inflated)).toEqual(sections);
    expect(parsePack(await inflate(plain))).toEqual(sections);
  });

  it('rejects a pack that is cut short', async () => {
    await expect(inflate(makePack(sections).subarray(0, 30))).rejects.toThrow();
  });
});
