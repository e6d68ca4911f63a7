import { describe, expect, it } from 'vitest';
import { readPackFile } from '../cli/files';
import { topIndexes } from '../common/top';
import { stemTerm } from './clued-words';
import { loadKnowledge } from './knowledge';
import { answerAt } from './lexicon';
import { SOLVER_PACKS } from './pack-list';
import { tokenise } from '../text/tokens';
import { dot } from './vector-math';

const packsRead: string[] = [];
const { lexicon, clueModel, cluedWords, phrases, spelling } = await loadKnowledge((path) => {
  packsRead.push(path);
  return readPackFile(path);
});

it('reads the packs that the page announces', () =>
  expect(packsRead.sort()).toEqual(SOLVER_PACKS.toSorted()));

it.each([
  ['Pooh’s “friend”?', ['POOH', "'S", '"', 'FRIEND', '"', '?']],
  ["It's ____ a café", ['ITS', '_', 'A', 'CAFE']],
  ['N.B.A. great -- Bird', ['NBA', '.', 'GREAT', '_', 'BIRD']],
])('tokenises %j', (clue, tokens) => expect(tokenise(clue)).toEqual(tokens));

describe('the lexicon', () => {
  it('finds each answer where it stands', () => {
    const shelf = lexicon.shelf(6);
    for (let index = 0; index < shelf.size; index += 997)
      expect(lexicon.indexOf(answerAt(shelf, index))).toBe(index);
  });

  it('knows the words of a phrase, and nothing of other strings', () => {
    expect(lexicon.wordsOf('SOFAR')).toEqual(['SO', 'FAR']);
    expect(lexicon.has('QZXQZX')).toBe(false);
    expect(lexicon.shelf(90).size).toBe(0);
  });
});

describe('the clue model', () => {
  const vectors = clueModel.encodeClues(['Striped relative of a horse', 'Keyboard instrument with pedals']);
  const cosines = clueModel.similarities(vectors, 5);
  const nearest = (clue: number) =>
    topIndexes(cosines[clue], 10).map((index) => answerAt(lexicon.shelf(5), index));

  it('puts the answer near its clue', () => {
    expect(nearest(0)).toContain('ZEBRA');
    expect(nearest(1)).toContain('PIANO');
  });

  it('scores a shelf as it scores one answer', () => {
    for (const answer of ['ZEBRA', 'SOFAR', 'QUAFF']) {
      const alone = dot(vectors[0], clueModel.encodeAnswer(lexicon.wordsOf(answer)!));
      expect(cosines[0][lexicon.indexOf(answer)]).toBeCloseTo(alone, 2);
    }
  });
});

it('splits an unlisted phrase into its words', () => {
  const { words, logProbability } = phrases.split('PURPLEKETTLEOFFISH');
  expect(words).toEqual(['PURPLE', 'KETTLE', 'OF', 'FISH']);
  expect(logProbability).toBeCloseTo(phrases.logProbability(words));
});

it('splits a string the same way whatever was split before', () => {
  const answers = ['PINESTAR', 'PINESTART', 'PINES', 'PINESXQZHAT', 'PINESXQZHAT', 'PIN', 'PINTOBEANQ', ''];
  const afresh = answers.map((answer) => phrases.split(answer, () => 0));
  expect(answers.map((answer) => phrases.split(answer))).toEqual(afresh);
  phrases.split('PINESTAR', () => 9);
  expect(phrases.split('PINESTAR')).toEqual(afresh[0]);
});

it('lets a clue choose between two splits', () => {
  const favouring = (word: string) => phrases.split('PINESTAR', (id) => (phrases.words[id] === word ? 9 : 0));
  expect(favouring('STAR').words).toEqual(['PINE', 'STAR']);
  expect(favouring('TAR').words).toEqual(['PINES', 'TAR']);
  expect(favouring('TAR').logProbability).toBeCloseTo(phrases.logProbability(['PINES', 'TAR']));
});

it('judges an unlisted word in a phrase by its spelling', () => {
  const fluency = (name: string) => phrases.logProbability(['UNCLE', name]);
  expect(fluency('BRINDOWER')).toBeGreaterThan(fluency('BRINDXWER') + 3);
});

it('knows which words have clued an answer, in any of its forms', () => {
  const cluing = (answer: string) =>
    ['STRIPED', 'EQUINES', 'AFRICAN', 'REFEREE'].filter((word) =>
      cluedWords.has(stemTerm(word), stemTerm(answer)),
    );
  expect(cluing('ZEBRAS')).toHaveLength(4);
  expect(cluing('OBOE').length).toBeLessThan(2);
});

it('prefers a pronounceable string to a jumble', () => {
  expect(spelling.logProbability('BRINDOWER')).toBeGreaterThan(spelling.logProbability('RBNDWIORE') + 5);
});
