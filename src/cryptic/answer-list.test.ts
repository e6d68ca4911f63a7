import { expect, test } from 'vitest';
import { readPackFile } from '../cli/files';
import { loadLexicon } from '../knowledge/lexicon';
import { answerPrior, answerPriors, breaksOf } from './answer-list';

const lexicon = await loadLexicon(readPackFile);

test.each([[[6]], [[3, 3]], [[2, 4]]])('a shelf spaced as %j has each answer’s own prior', (lengths) => {
  const [shelf, breaks] = [lexicon.shelf(6), breaksOf(lengths)];
  const priors = answerPriors(lexicon, 6, breaks);
  expect(
    priors.findIndex((prior, at) => prior !== Math.fround(answerPrior(lexicon, shelf, at, breaks))),
  ).toBe(-1);
  expect(priors.some((prior, at) => prior > -Infinity && shelf.breaks[at] !== breaks)).toBe(true);
});
