import { describe, expect, it } from 'vitest';
import { readPackFile } from '../cli/files';
import { letterAt } from '../text/letters';
import { makeRandom } from '../common/random';
import { loadKnowledge } from '../knowledge/knowledge';
import { agrees, findDemand } from './agreement';
import { explainByClueWords } from './clue-model';
import { rewriteClue } from './cross-reference';
import { findPulls } from './lattice-words';
import { patternTable } from './letter-table';
import { PhraseLattice } from './phrase-lattice';
import { addSpellingSupport, proposeSpellings } from './spelling';
import { vectorsExpert } from './vectors';

const knowledge = await loadKnowledge(readPackFile);

function latticeFor(clue: string, pattern: string, breaks?: number) {
  const [pulls] = findPulls([clue], knowledge.clueModel.encodeClues([clue]), pattern.length, knowledge);
  const lattice = new PhraseLattice(pattern.length, pulls, knowledge, breaks);
  lattice.focus(patternTable(pattern));
  return lattice;
}

describe('forward-backward', () => {
  const random = makeRandom(5);
  const evidence = Float64Array.from({ length: 7 * 26 }, () => 0.01 + random());
  const models = {
    spelling: (table: Float64Array, support: Float64Array) =>
      addSpellingSupport(table, 0.5, knowledge.spelling, support),
    lattice: (table: Float64Array, support: Float64Array) =>
      latticeFor('Chilly pet', 'C??D???').addSupport(table, 0.5, support),
  };

  it.each(Object.entries(models))(
    'in the %s gives a letter the total that it would have if fixed',
    (_, addSupport) => {
      const support = new Float64Array(evidence.length);
      addSupport(evidence, support);
      const place = 2 * 26 + letterAt('L', 0);
      const fixed = evidence.slice().fill(0, 2 * 26, 3 * 26);
      fixed[place] = 1;
      expect(support[place] / addSupport(fixed, new Float64Array(evidence.length))).toBeCloseTo(1, 6);
    },
  );
});

it('builds a phrase that no list holds, led by the clue', () => {
  expect(knowledge.lexicon.has('ANGRYWALRUS')).toBe(false);
  const pattern = 'AN??YW?L?US';
  expect(latticeFor('Furious tusked sea mammal', pattern).propose(patternTable(pattern), 3)).toContain(
    'ANGRYWALRUS',
  );
});

it('keeps a phrase to the spacing that it is given', () => {
  const pattern = 'THE?AP???';
  const proposed = (breaks: number) => latticeFor('', pattern, breaks).propose(patternTable(pattern), 8);
  expect(proposed(1 << 3)).toContain('THEPAPERS');
  expect(proposed(1 << 4).length).toBeGreaterThan(0);
  for (const phrase of proposed(1 << 4))
    for (const word of [phrase.slice(0, 4), phrase.slice(4)]) expect(knowledge.phrases.words).toContain(word);
});

it('spells only strings that fit the letters', () => {
  const spellings = proposeSpellings(patternTable('Q??CK'), knowledge.spelling, 4);
  expect(spellings).toContain('QUICK');
  expect(spellings.every((text) => /^Q..CK$/.test(text))).toBe(true);
});

it('names the clue word that points to the answer', () => {
  const derivation = explainByClueWords('A thing that a violinist plays', knowledge)(['FIDDLE']);
  expect(derivation).toMatchObject({
    words: expect.arrayContaining([expect.objectContaining({ word: 'violinist' })]),
  });
});

it('proposes neighbours of the clue’s words, never the words themselves', () => {
  const answers = vectorsExpert
    .propose({ clue: 'Lemon', length: 5 }, knowledge)
    .proposals.map(({ answer }) => answer);
  expect(answers).toHaveLength(10);
  expect(answers).not.toContain('LEMON');
  expect(answers.some((answer) => ['PEACH', 'MELON', 'LIMES', 'MANGO'].includes(answer))).toBe(true);
});

it.each([
  ['Tools for a garden', ['HOES'], ['HOE']],
  ['Surrendered', ['GAVE', 'UP'], ['GIVE', 'UP']],
  ['More cheerful', ['SUNNIER'], ['SUNNY']],
])('makes the answer to %j agree', (clue, right, wrong) => {
  const demand = findDemand(clue, knowledge)!;
  expect([agrees(demand, right, knowledge), agrees(demand, wrong, knowledge)]).toEqual([true, false]);
});

it('puts a named entry’s answer into the clue', () => {
  const referent = { name: '1-Across', clue: 'With 5-Across, a cold treat', words: ['ICE'] };
  expect(rewriteClue('Melted 1-Across', [referent])).toBe('Melted ice');
  expect(rewriteClue('See 1-Across', [referent])).toBe('a cold treat ice ___');
});
