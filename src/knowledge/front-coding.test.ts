import fc from 'fast-check';
import { expect, it } from 'vitest';
import { expandFrontCoded, frontCode } from './front-coding';
import { shelve } from './lexicon';

it('keeps only the letters in which an answer differs from the one before', () => {
  const { letters, sizes } = shelve(['CAB', 'CAT', 'COT', 'COTS']);
  expect([...frontCode(letters, sizes).sharedLetters]).toEqual([0, 2, 1, 0]);
});

it('gives back any shelves', () => {
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[ABZ]{1,6}$/), { maxLength: 60 }), (answers) => {
      const { letters, sizes } = shelve(answers);
      expect(expandFrontCoded(frontCode(letters, sizes), sizes)).toEqual(letters);
    }),
    { seed: 1 },
  );
});
