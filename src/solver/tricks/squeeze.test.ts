import { expect, it } from 'vitest';
import { readPackFile } from '../../cli/files';
import { patternTable } from '../../experts/letter-table';
import { Kernel, KERNEL_PACK } from '../../knowledge/kernel';
import { bareLexicon } from '../../knowledge/lexicon';
import { logAt, NO_LOGS, roundToBytes } from './shelf-logs';
import { KnownTexts, type Room, squeezeOnce } from './squeeze';

const kernel = await Kernel.open(await readPackFile(KERNEL_PACK));
const shelf = bareLexicon(['CATCATS', 'EDUCATE', 'SCATTER', 'SHATTER', 'TOMCATS']).shelf(7);
const LOGS = Float32Array.of(-3, -2, -1.5, -4.25, -9);

/** Any square may change, but its crossing insists on the letter given. */
const roomOf = (letters: string, floor = -20): Room => ({
  pattern: '?'.repeat(letters.length),
  logEvidence: patternTable(letters),
  floor,
});

it('rounds logs to an eighth, and holds those out of range at its ends', () => {
  const bytes = roundToBytes(Float32Array.of(0, -0.95, -17.3, -31.9, -80, -Infinity));
  expect([...bytes.keys()].map((index) => logAt(bytes, index))).toEqual([
    -0.125, -1, -17.25, -31.875, -32, -32,
  ]);
});

it.each([
  ['exact', LOGS],
  ['rounded', roundToBytes(LOGS)],
])('fits longer answers, best first and down to the floor, by %s logs', (_, logs) => {
  const fit = (floor?: number) =>
    squeezeOnce(shelf, logs, roomOf('SXTER', floor), kernel).filter(({ squares }) => squares.length === 1);
  const best = { squares: [{ at: 1, text: 'CAT' }], score: -1.5 };
  expect(fit()).toEqual([best, { squares: [{ at: 1, text: 'HAT' }], score: -4.25 }]);
  expect(fit(-3)).toEqual([best]);
});

it('fits a known text into several squares, but not across two answers', () => {
  const known = new KnownTexts(['CAT', 'ERT']);
  const twice = [0, 1].map((at) => ({ at, text: 'CAT' }));
  expect(known.squeeze(shelf, NO_LOGS, roomOf('XXS'))).toEqual([{ squares: twice, score: -2 }]);
  expect(known.squeeze(shelf, NO_LOGS, roomOf('SHATTX'))).toEqual([]);
});
