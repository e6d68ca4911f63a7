import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadKnowledge } from '../knowledge/knowledge';
import { compactForm } from './compact';
import { flatten, isCertain } from './derivation';
import { parseQuery } from './query';
import { hintsFor } from './hints';
import { loadCrypticSolver } from './solver';
import { loadSounds } from './sounds';
import { expectSound } from './testing/soundness';
import { sentencesOf } from './wording';

const read = (path: string) => readFile(`public/${path}`);
const solver = await loadCrypticSolver(read, await loadKnowledge(read));
const sounds = await loadSounds(read);

const solve = (line: string, pattern?: string) =>
  solver.solve(parseQuery(line, pattern), { search: { answers: 30, sieved: 9000 } }).answers;
const explain = (clue: string, answer: string) => solver.explain({ clue, length: answer.length }, answer);

describe('solving', () => {
  it.each([
    ['Grave where lemons are scattered (6)', 'SOLEMN', '(LEMONS)* = “Grave”'],
    ['Scheme of factory losing time (4)', 'PLAN', 'PLANT − T = “Scheme”'],
  ])('%s', (line, answer, compact) => {
    const [best] = solver.solveAndExplain(parseQuery(line), 1).answers;
    expect([best.answer, compactForm(best.derivations[0])]).toEqual([answer, compact]);
  });

  it('keeps to the enumeration and the known letters, and leaves a chance for other answers', () => {
    const answers = solve('Dessert made from ceramic? About right (3,5)', 'I???????');
    expect(answers.length).toBeGreaterThan(1);
    for (const { words } of answers) expect(words.join(' ')).toMatch(/^I.. .....$/);
    expect(answers.reduce((sum, { confidence }) => sum + confidence, 0)).toBeLessThan(1);
  });

  it('gives the best so far when the budget is spent', () => {
    const { answers, isComplete } = solver.solve(parseQuery(`${'broken old lemons in '.repeat(60)}(7)`), {
      isSpent: () => true,
    });
    expect([answers.length, isComplete]).toEqual([10, false]);
  });
});

describe('explaining', () => {
  it.each([
    ['Graceful English member meets worker', 'ELEGANT', 'charade'],
    ['Gasps as insect enters postscript', 'PANTS', 'container'],
    ['Puddings emphasised when sent back', 'DESSERTS', 'reversal'],
    ['Falls in California garage', 'NIAGARA', 'hidden'],
    ['Traded some bad losers back', 'SOLD', 'hidden'],
    ['Pet chases all toys initially', 'CAT', 'first'],
    ['Colour of fair blue sand, finally', 'RED', 'last'],
    ['Oddly ample primate', 'APE', 'odd'],
    ['Reportedly a couple of fruit', 'PEAR', 'homophone'],
    ['Scheme of factory losing time', 'PLAN', 'deletion'],
    ['Topless aircraft in narrow road', 'LANE', 'behead'],
    ['Spooner’s bad salad is an unhappy song', 'SADBALLAD', 'spoonerism'],
    ['Vacuously, pious sort gives a whispered call', 'PSST', 'outer'],
    ['Gone when action traps Pat holding right', 'DEPARTED', 'container'],
    ['Cold dessert when the setter and shriek are heard', 'ICECREAM', 'homophone'],
    ['Test track with one moving up', 'TRIAL', 'move'],
    ['Lamp changing sides is correct', 'RIGHT', 'swap'],
    ['Bar changing sides is a den', 'LAIR', 'swap'],
    ['Cat swapping Charlie for bishop is a club', 'BAT', 'replacement'],
    ['Grief that could give earth?', 'BROKENHEART', 'reverse-anagram'],
    ['Indeed, role is no longer with us', 'DEPARTED', 'container'],
  ])('%s', (clue, answer, device) => {
    const derivations = explain(clue, answer);
    expect(flatten(derivations[0].wordplay!).map((step) => step.device)).toContain(device);
    for (const derivation of derivations) expectSound(derivation, sounds);
  });

  it('knows a double definition and an &lit', () => {
    expect(explain('Reserve a novel', 'BOOK')[0].kind).toBe('double-definition');
    expect(explain('Terribly angered', 'ENRAGED')[0].kind).toBe('and-lit');
  });

  it('offers a whimsical reading of the answer', () => {
    const derivations = explain('Famous, but incapable?', 'NOTABLE');
    expect(derivations.map(compactForm)).toContain('NOT ABLE = “Famous”');
    for (const derivation of derivations) expectSound(derivation, sounds);
  });

  it('says so when it has only a definition', () => {
    const [derivation] = explain('Grazer', 'ZEBRA');
    expect(sentencesOf(derivation).join(' ')).toContain('No wordplay was found');
  });

  it('states a clear parse as fact, with the reason for each substitution', () => {
    const [best] = explain('Companion losing right becomes a devil', 'FIEND');
    expect(isCertain(best)).toBe(true);
    expect(sentencesOf(best).join(' ')).toContain('“right” gives R (short for right).');
    expect(hintsFor(best).map(({ title }) => title)).toEqual(['Definition', 'Device', 'Indicator', 'Parts']);
  });

  it('states nothing as fact for an answer that the clue does not lead to', () => {
    for (const answer of ['PLOT', 'MILL', 'TERM'])
      expect(explain('Scheme of factory losing time', answer).filter(isCertain)).toEqual([]);
  });

  it('hears words as England says them', () => {
    expect(sounds.homophones('CAST')).toContain('KARST');
    expect(sounds.homophones('SAUCE')).toContain('SOURCE');
    expect(sounds.homophones('BOARS')).toContain('BORES');
    expect(sounds.homophones('COT')).not.toContain('CART');
    expect(sounds.homophones('DEW')).not.toContain('DO');
  });

  it('replays every derivation to its answer, whatever the clue', () => {
    const operand = fc.constantFrom(
      ...'sailor,old king,a,tea,planet,street,woman’s,near,river,rest,love,garden party'.split(','),
    );
    const unary = fc.constantFrom(
      ...'broken,back,endless,headless,initially,finally,oddly,heart of,extremely,reportedly,half,some,heartless,naked,cycling,'.split(
        ',',
      ),
    );
    const binary = fc.constantFrom('in', 'holding', 'after', 'without', 'with', 'leaving', 'for');
    const clues = fc.tuple(operand, unary, operand, binary, operand, unary).map((words) => words.join(' '));
    const devices = new Set<string>();
    fc.assert(
      fc.property(clues, fc.integer({ min: 3, max: 6 }), (clue, length) => {
        for (const { derivations } of solver.solveAndExplain({ clue, length }, 15, {
          search: { answers: 20, sieved: 9000 },
        }).answers) {
          for (const derivation of derivations) expectSound(derivation, sounds);
          for (const { wordplay } of derivations)
            if (wordplay) flatten(wordplay).forEach(({ device }) => devices.add(device));
        }
      }),
      { seed: 7, numRuns: 18 },
    );
    expect(devices.size).toBeGreaterThan(12);
  }, 120_000);
});
