import { expect, it } from 'vitest';
import { readPackFile } from '../cli/files';
import { loadLexicon } from '../knowledge/lexicon';
import { explainListing } from './word-list';

it('names a source for every answer that no training puzzle has', async () => {
  const shelf = (await loadLexicon(readPackFile)).shelf(8);
  const unseen = [...shelf.counts.keys()].filter((index) => shelf.counts[index] === 0);
  expect(unseen.length).toBeGreaterThan(0);
  expect(unseen.filter((index) => explainListing(shelf, index).lists.length === 0)).toEqual([]);
});
