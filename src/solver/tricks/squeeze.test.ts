import { expect, it } from 'vitest';
import { readPackFile } from '../../cli/files';
import { patternTable } from '../../experts/letter-table';
import { Kernel, KERNEL_PACK } from '../../knowledge/kernel';
import { bareLexicon } from '../../knowledge/lexicon';
import { packLogs } from '../../knowledge/log-bytes';
import { NO_LOGS } from './shelf-logs';
import { KnownTexts, type Room, squeezeOnce } from './squeeze';

const kernel = await Kernel.open(await readPackFile(KERNEL_PACK));
const shelf = bareLexicon(['CATCATS', 'EDUCATE', 'SCATTER', 'SHATTER', 'TOMCATS']).shelf(7);
const LOGS = Float32Array.of(-3, -2, -1.5, -14.5, -9);

/** Any square may change, but its crossing insists on the letter given. */
const roomOf = (letters: string, floor = -20): Room => ({
  pattern: '?'.repeat(letters.length),
  logEvidence: patternTable(letters),
  floor,
});

it.each([
  ['exact', LOGS],
  ['rounded', packLogs(LOGS)],
])('fits longer answers, best first and down to the floor, by %s logs', (_, logs) => {
  const fit = (floor?: number) =>
    squeezeOnce(shelf, logs, roomOf('SXTER', floor), kernel).filter(({ squares }) => squares.length === 1);
  const best = { squares: [{ at: 1, text: 'CAT' }], score: expect.closeTo(-1.5) as number };
  expect(fit()).toEqual([
    best,
    { squares: [{ at: 1, text: 'HAT' }], score: expect.closeTo(-14.5) as number },
  ]);
  expect(fit(-3)).toEqual([best]);
});

it('fits a known text into several squares, but not across two answers', () => {
  const known = new KnownTexts(['CAT', 'ERT']);
  const twice = [0, 1].map((at) => ({ at, text: 'CAT' }));
  expect(known.squeeze(shelf, NO_LOGS, roomOf('XXS'))).toEqual([{ squares: twice, score: -2 }]);
  expect(known.squeeze(shelf, NO_LOGS, roomOf('SHATTX'))).toEqual([]);
});
