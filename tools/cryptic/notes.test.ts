import { expect, it } from 'vitest';
import { notedIn } from './notes';

const noted = (clue: string, answer: string, note: string) =>
  notedIn({ clue, answer, note, enumeration: '', definition: '' }).map((each) =>
    Object.values(each).join(' '),
  );

it.each([
  [
    'Gasps as insect enters postscript',
    'PANTS',
    'ANT (insect) inside (enters) PS (postscript)',
    ['insect substitution ANT', 'enters enters', 'postscript substitution PS'],
  ],
  ['Grave where lemons are scattered', 'SOLEMN', 'LEMONS* {... are scattered}', ['are scattered anagram']],
  [
    'Topless aircraft in narrow road',
    'LANE',
    'pLANE {aircraft} {Topless ...}',
    ['aircraft substitution PLANE', 'topless behead'],
  ],
  ['Scheme of factory losing time', 'PLAN', 'PLANT (works), as in (another clue)', []],
])('reads the note on “%s”', (clue, answer, note, expected) => {
  expect(noted(clue, answer, note)).toEqual(expected);
});
