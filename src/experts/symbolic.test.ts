import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadGlossary } from '../knowledge/glossary/glossary';
import { loadLexicon } from '../knowledge/lexicon';
import { loadPhraseModel } from '../knowledge/phrases';
import { loadWordNet } from '../knowledge/wordnet';
import type { ExpertId } from './catalog';
import { describeDerivation } from './derivation';
import type { Opinion } from './expert';
import { fromRoman, MAX_ROMAN, toRoman } from './support/numbers';
import { SYMBOLIC_EXPERTS } from './symbolic';

const read = (path: string) => readFile(`public/${path}`);
const sources = {
  lexicon: await loadLexicon(read),
  wordnet: await loadWordNet(read),
  glossary: await loadGlossary(read),
  phrases: await loadPhraseModel(read),
};

const ask = (id: ExpertId, clue: string, length: number): Opinion =>
  SYMBOLIC_EXPERTS.find((expert) => expert.id === id)!.propose({ clue, length }, sources);

describe('the symbolic experts', () => {
  it.each<[ExpertId, string, string, string]>([
    ['wordnet', 'Stymied', 'THWARTED', 'inflects to “thwarted”'],
    ['wordnet', 'Opposite of shallow', 'DEEP', 'is the opposite of “deep”'],
    ['wordnet', 'Trout, for instance', 'FISH', 'is a kind of “fish”'],
    ['wordnet', 'More cheerless', 'GLOOMIER', 'inflects to “gloomier”'],
    ['blanks', 'A wolf in ___ clothing', 'SHEEPS', 'CLOTHING'],
    ['blanks', 'Word before fly or cup', 'BUTTER', 'BUTTER'],
    ['blanks', 'Prefix with dactyl', 'PTERO', 'PTERODACTYL'],
    ['blanks', 'Suffix with bachelor', 'ETTE', 'BACHELORETTE'],
    ['blanks', 'Kind of syrup', 'MAPLE', 'MAPLE SYRUP'],
    ['blanks', 'Partner of pestle', 'MORTAR', 'PESTLE AND MORTAR'],
    ['definitions', 'Instruments that measure atmospheric pressure', 'BAROMETERS', 'A form of “barometer”'],
    ['definitions', 'Ethiopian flatbread, often spongy', 'INJERA', 'Glossary'],
    ['encyclopedia', 'Word that Karel Capek introduced', 'ROBOT', 'introduced the word'],
    ['names', 'Playwright Capek', 'KAREL', 'Capek'],
    ['names', 'Cary or Lee', 'GRANT', 'CARY GRANT'],
    ['names', 'Port in Belgium on the Scheldt', 'ANTWERP', 'Belgium'],
    ['names', 'Director of “Nomadland”', 'ZHAO', 'Chloé Zhao'],
    ['almanac', 'Capital of France', 'PARIS', 'Paris is the capital of France'],
    ['almanac', 'Swiss currency', 'FRANC', 'the currency of Switzerland'],
    ['almanac', 'Its capital is Nairobi', 'KENYA', 'Nairobi is the capital of Kenya'],
    ['almanac', 'Baby cats', 'KITTENS', 'a young cat'],
    ['almanac', 'Sound that cows make', 'MOO', 'the cow’s sound'],
    ['almanac', 'Who wrote “Oliver Twist”?', 'DICKENS', 'Charles Dickens'],
    ['almanac', 'Element number twenty', 'CALCIUM', 'atomic number 20'],
    ['almanac', 'World’s biggest ocean', 'PACIFIC', 'the largest ocean is the Pacific'],
    ['almanac', 'How many hours are there in a day?', 'TWENTYFOUR', 'is 24'],
    ['almanac', 'Opposite of winning', 'LOSING', 'an opposite of “winning”'],
    ['almanac', 'Opposite of enormous', 'TINY', 'roughly the opposite'],
    ['almanac', 'Past tense of buy', 'BOUGHT', 'the past tense of “buy”'],
    ['almanac', 'Six times seven', 'FORTYTWO', '6 × 7 = 42'],
    ['almanac', 'Day after Saturday', 'SUNDAY', 'the day after Saturday'],
    ['almanac', '8th U.S. president', 'VANBUREN', 'Van Buren is the 8th'],
    ['abbreviations', 'Part of NATO', 'TREATY', 'North Atlantic Treaty Organization'],
    ['abbreviations', 'The “I” of M.I.T.: Abbr.', 'INST', 'shortens to'],
    ['abbreviations', '“For what it’s worth,” in a text', 'FWIW', 'FWIW for'],
    ['foreign', 'Butter, in Bordeaux', 'BEURRE', 'In French'],
    ['foreign', 'Hiver, in Madrid', 'INVIERNO', '“winter”'],
    ['foreign', 'Zwei + sieben', 'NEUN', '2 + 7 = 9'],
    ['numerals', '1,914, on a cornerstone', 'MCMXIV', '1914 is MCMXIV'],
    ['numerals', 'XII x XI', 'CXXXII', '12 × 11 = 132'],
    ['numerals', 'Half of MCCX', 'DCV', '1210 ÷ 2'],
    ['numerals', 'Last year of the ninth century', 'CM', '900'],
    ['letter-tricks', 'The end of Plato?', 'OMEGA', 'the last letter of “Plato” is O'],
    ['letter-tricks', 'Middle of the ocean?', 'LONGE', 'the middle letter of “ocean” is E'],
    ['letter-tricks', 'Knuckle head?', 'SILENTK', 'first letter'],
    ['letter-tricks', 'Rabbit pair?', 'BEES', 'B 2 times'],
    ['letter-tricks', 'F-J link', 'GHI', 'between F and J'],
    ['letter-tricks', 'Anagram of “cinema”', 'ICEMAN', '“cinema”'],
  ])('%s: %s → %s', (id, clue, answer, reason) => {
    const proposal = ask(id, clue, answer.length)
      .proposals.slice(0, 10)
      .find((other) => other.answer === answer);
    expect(proposal && describeDerivation(proposal.derivation)).toContain(reason);
  });

  it.each<ExpertId>(['blanks', 'almanac', 'abbreviations', 'foreign', 'numerals', 'letter-tricks'])(
    '%s has nothing to say about a plain definition',
    (id) => expect(ask(id, 'Garden tool', 3)).toEqual({ confidence: 0, proposals: [] }),
  );

  it.each([
    ['Former capital of Japan', 5],
    ['Capital of France?', 5],
    ['Capital of Paris', 6],
    ['Second largest planet', 7],
    ['Senses', 4],
    ['Two plus two, to some', 4],
  ])('the almanac keeps quiet about “%s”, which asks something else', (clue, length) => {
    expect(ask('almanac', clue, length).proposals).toEqual([]);
  });

  it('give well-formed opinions on any text', () => {
    const fragment = fc.constantFrom(
      ...'___ Part of NATO " ? , or and Kind Paris cat opposite capital plus after Year 999999999999th century XL / 0 end Éclair ( constructor'.split(
        ' ',
      ),
    );
    const clues = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.array(fragment).map((words) => words.join(' ')),
    );
    const property = fc.property(clues, fc.integer({ min: 1, max: 40 }), (clue, length) => {
      for (const { id } of SYMBOLIC_EXPERTS) {
        const { confidence, proposals } = ask(id, clue, length);
        expect(confidence >= 0 && confidence < 1).toBe(true);
        expect(new Set(proposals.map(({ answer }) => answer)).size).toBe(proposals.length);
        for (const [at, { answer, weight }] of proposals.entries()) {
          expect(answer).toMatch(new RegExp(`^[A-Z]{${length}}$`));
          expect(weight > 0 && weight <= (proposals[at - 1]?.weight ?? Number.MAX_VALUE)).toBe(true);
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

it('reads back every Roman numeral that it writes', () => {
  for (let value = 1; value <= MAX_ROMAN; value++) expect(fromRoman(toRoman(value))).toBe(value);
  expect(['IIII', 'IC', 'MILD', ''].map(fromRoman)).toEqual([undefined, undefined, undefined, undefined]);
});
