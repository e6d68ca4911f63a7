import { describe, expect, it } from 'vitest';
import { Precedents } from '../../src/cryptic/precedents';
import { splitWords } from '../../src/text/words';
import { countPrecedents } from './precedents';

const solved = (clue: string, answer: string) => ({
  clue,
  answer,
  enumeration: '',
  definition: '',
  note: '',
});
const clues = [
  solved('Scheme of factory losing time', 'PLAN'),
  solved('Schemes, mostly flat, on the board', 'PLANS'),
  solved('Unfinished factories make a map', 'PLAN'),
  solved('Story of a scheme in an allotment', 'PLOT'),
];
const precedentsFor = (clue: string) => new Precedents(countPrecedents(clues)).forClue(splitWords(clue), 4);
const isTied = (lifts: Float32Array) => Array.from(lifts, (lift) => lift > 0);

describe('precedents', () => {
  it('ties the words of a clue to the answers that they have gone with, in any form', () => {
    const precedents = precedentsFor('Factory maps unheard');
    expect(precedents.answers).toEqual(['PLAN']);
    const { anywhere, atEnd } = precedents.of('PLAN');
    expect(isTied(anywhere)).toEqual([true, true, false]);
    expect(isTied(atEnd)).toEqual([false, true, false]);
    expect(anywhere[0]).toBeGreaterThan(anywhere[1]);
  });

  it('lends an answer what its inflections have gone with', () => {
    const { anywhere, inflected } = precedentsFor('Board').of('PLAN');
    expect([isTied(anywhere), isTied(inflected)]).toEqual([[false], [true]]);
  });

  it('keeps nothing of the order of a clue’s inner words', () => {
    const [one, other] = ['Grave old lemons go rotten', 'Grave go lemons old rotten'];
    expect(countPrecedents([solved(one, 'SOLEMN')])).toEqual(countPrecedents([solved(other, 'SOLEMN')]));
  });
});
