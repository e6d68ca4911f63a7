import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readPackFile } from '../cli/files';
import { bareLexicon, loadLexicon } from '../knowledge/lexicon';
import { loadGlossary } from '../knowledge/glossary/glossary';
import { loadWordNet } from '../knowledge/wordnet';
import { searchWords } from '.';
import { searchAnagrams } from './anagrams';
import { searchDefinitions } from './definitions';
import { type Matches, searchPattern, Shortlist } from './matches';
import { fitsAnswer, lengthsOf, parsePattern, roughPattern } from '../text/pattern';

const lexicon = await loadLexicon(readPackFile);
const wordnet = await loadWordNet(readPackFile);
const glossary = await loadGlossary(readPackFile);
const answersOf = ({ best }: Matches) => best.map(({ words }) => words.join(''));
const sorted = (letters: string) => [...letters].sort().join('');

describe('patterns', () => {
  it.each([
    ['c?t..', 'CATER', true],
    ['C_T__', 'CARTS', false],
    ['(4,3)', 'OPENAIR', true],
    ['un*ed', 'UNED', true],
    ['#@#', 'CAT', true],
    ['#@#', 'OAT', false],
    ['[^C]AT', 'CAT', false],
    ['café', 'CAFE', true],
    ['', 'ANYTHING', true],
  ])('%s against %s is %s', (pattern, answer, fits) => {
    expect(fitsAnswer(parsePattern(pattern), answer)).toBe(fits);
  });

  it.each([
    ['C$T', 'cannot hold “$”'],
    ['C[AT', 'between [ and ]'],
    ['999999999999', 'at most 27 letters'],
    ['*'.repeat(201), 'at most 200 characters'],
  ])('refuses %s', (pattern, message) => {
    expect(() => parsePattern(pattern)).toThrow(message);
  });

  it('matches as a regular expression would, and a rough pattern never loses a match', () => {
    const tokens = fc.array(fc.constantFrom('A', 'B', '?', '*', '[AC]', '[^A]'), {
      minLength: 1,
      maxLength: 6,
    });
    const answers = fc.string({ unit: fc.constantFrom('A', 'B', 'C'), minLength: 1, maxLength: 6 });
    const property = fc.property(tokens, answers, (parts, answer) => {
      const text = parts.join('');
      const pattern = parsePattern(text);
      const fits = new RegExp(`^${text.replaceAll('?', '.').replaceAll('*', '.*')}$`).test(answer);
      expect(fitsAnswer(pattern, answer)).toBe(fits);
      if (!fits) return;
      expect(lengthsOf(pattern)).toContain(answer.length);
      expect(fitsAnswer(parsePattern(roughPattern(pattern, answer.length)), answer)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('searches', () => {
  it('keeps the highest scores', () => {
    const property = fc.property(fc.array(fc.integer(), { maxLength: 60 }), (scores) => {
      const shortlist = new Shortlist<number>(3);
      for (const score of scores) shortlist.offer(score, score);
      expect(shortlist.best()).toEqual(scores.toSorted((a, b) => b - a).slice(0, 3));
    });
    fc.assert(property, { seed: 1 });
  });

  it('lists familiar answers for a pattern, and counts the rest', () => {
    const matches = searchPattern(lexicon, parsePattern('C?T??'), 10);
    expect(answersOf(matches)).toContain('CATCH');
    expect(answersOf(matches).every((answer) => /^C.T..$/.test(answer))).toBe(true);
    expect(matches.total).toBeGreaterThan(10);
  });

  it('groups a pattern of several lengths by length, and leaves out pairs that are no phrase', () => {
    const matches = searchPattern(lexicon, parsePattern('*BASEBALL'), 1000);
    const lengths = answersOf(matches).map(({ length }) => length);
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
    expect(matches.totalsByLength?.[8]).toBe(1);
    expect(lexicon.has('LEAGUEBASEBALL')).toBe(true);
    expect(answersOf(matches)).not.toContain('LEAGUEBASEBALL');
  });

  it('leaves out misspellings and forms that only a rule made', () => {
    const isListed = (word: string) => searchPattern(lexicon, parsePattern(word), 1).total > 0;
    const scraps = ['CROSSD', 'FREIND', 'WOULDN', 'FORKEDEST', 'HELPFULL', 'OCCURING'];
    expect(scraps.filter((word) => lexicon.has(word)).length).toBeGreaterThan(0);
    expect(scraps.filter(isListed)).toEqual([]);
    expect(['CROSSED', 'CRITIQUED', 'NABISCO', 'ICECREAM'].every(isListed)).toBe(true);
    expect(answersOf(searchAnagrams(lexicon, 'finder', [], 50))).not.toContain('FREIND');
  });

  it.each(['GAMEPLAY', 'SCREENSHOTS', 'UNSUBSCRIBE', 'CARTOONISH'])(
    'lists %s, which only running text has, since it is made of known words',
    (word) => expect(answersOf(searchPattern(lexicon, parsePattern(word), 1))).toEqual([word]),
  );

  it('finds listed anagrams, then pairs of words, but not the letters as given', () => {
    const answers = answersOf(searchAnagrams(lexicon, 'short care', [], 1000));
    expect(answers[0]).toBe('ORCHESTRA');
    expect(answers).toContain('RACESHORT');
    expect(answers).not.toContain('SHORTCARE');
    expect(new Set(answers.map(sorted))).toEqual(new Set([sorted('ORCHESTRA')]));
  });

  it('lets a blank be any letter, within the pattern', () => {
    const answers = answersOf(searchAnagrams(lexicon, 'retain?', parsePattern('C*'), 50));
    expect(answers[0]).toBe('CERTAIN');
    expect(answers.every((answer) => answer.startsWith('C'))).toBe(true);
    expect(() => searchAnagrams(lexicon, 'r2d2', [], 5)).toThrow('“2” is not a letter');
  });

  it('keeps to the word breaks of an enumeration', () => {
    const { best } = searchAnagrams(lexicon, 'short care', parsePattern('4,5'), 1000);
    expect(best).toContainEqual({ words: ['RACE', 'SHORT'] });
    expect(best.every(({ words }) => words[0].length === 4)).toBe(true);
  });

  it('adds the words of imported lists', () => {
    const search = { kind: 'pattern', text: '', pattern: 'ZZQ??', limit: 5 };
    expect(searchWords(search, { lexicon, glossary }, bareLexicon(['ZZQUX', 'ZZTOP', 'ZZQ']))).toEqual({
      total: 1,
      best: [{ words: ['ZZQUX'], definition: 'From your word lists' }],
    });
  });

  it('finds a word by its definition', () => {
    const { best } = searchDefinitions({ wordnet, glossary }, 'young swans', parsePattern('6'), 5);
    expect(best[0]).toEqual({ words: ['CYGNET'], definition: 'a young swan' });
  });
});
