import { describe, expect, it, vi } from 'vitest';
import { readPackFile } from '../../cli/files';
import { unattendedJob } from '../../common/job';
import { gridFromRows, makePuzzle } from '../../puzzle/numbering';
import { openEngine } from '../engine';
import { makeSolverInput, type SolverInput } from '../input';
import type { SolveProgress, SolveResult } from '../result';
import { SquareFinder } from './squares';
import { ANY_LETTER } from './trick';

const engine = await openEngine(readPackFile);
const job = () => unattendedJob<SolveProgress>(() => 0);
const solve = async (input: SolverInput) => (await engine.open(input)).solve(job());

/** Entries that share squares by name: capitals are typed letters, and any other character is a free square. */
function inputOf(
  entries: [squares: string, list: string, clue: string][],
): SolverInput & { free: (name: string) => number } {
  const names: string[] = [];
  const cellOf = (name: string) =>
    /[A-Z.]/.test(name) || !names.includes(name) ? names.push(name) - 1 : names.indexOf(name);
  const laid = entries.map(([squares, list, clue], at) => ({
    label: `${at + 1}`,
    list,
    clue,
    cells: [...squares].map(cellOf),
  }));
  const letters = names.map((name) => (/[A-Z]/.test(name) ? name : ''));
  return {
    entries: laid,
    letters,
    marked: [],
    style: 'plain',
    pins: {},
    bans: {},
    free: (name) => names.indexOf(name),
  };
}

const CATS = inputOf([
  ['S1TER', 'across', 'Disperse in all directions'],
  ['VA1ION', 'down', 'Time off from work'],
  ['EDU2E', 'across', 'Teach in a school'],
  ['LO2ION', 'down', 'Place where something is'],
]);

describe('trick squares', () => {
  it('hold several letters, by steps that add up to the grid', async () => {
    const { letters, steps, trick } = await solve(CATS);
    expect(['1', '2'].map((name) => letters[CATS.free(name)])).toEqual(['CAT', 'CAT']);
    expect(trick?.kind).toBe('rebus');
    expect(trick?.entries.map(({ answer }) => answer)).toEqual([
      'SCATTER',
      'VACATION',
      'EDUCATE',
      'LOCATION',
    ]);
    const replayed = [...CATS.letters];
    for (const { cell, text } of steps.flatMap(({ placements }) => placements)) replayed[cell] = text;
    expect(replayed).toEqual(letters);
  });

  it('keep a pinned answer that runs through one', async () => {
    const session = await engine.open(CATS);
    await session.solve(job());
    session.update({
      letters: CATS.letters.map((letter, cell) => (cell < 5 ? '' : letter)),
      pins: { 0: 'ZCATTER' },
    });
    expect((await session.solve(job())).letters.slice(0, 5)).toEqual(['Z', 'CAT', 'T', 'E', 'R']);
  });

  it('may each hold another word of a family', async () => {
    const input = inputOf([
      ['PYTHAGORE1HEOREM', 'across', 'Rule for finding a hypotenuse'],
      ['G1RY', 'down', 'Frame that carries a crane'],
      ['S2ERS', 'across', 'Adhesive labels'],
      ['LIPS2', 'down', 'Cosmetic for the mouth'],
      ['CHIE3', 'across', 'For the most part'],
      ['3PAPER', 'down', 'Sticky strip hung from a ceiling'],
    ]);
    const { letters } = await solve(input);
    expect(['1', '2', '3'].map((name) => letters[input.free(name)])).toEqual(['ANT', 'TICK', 'FLY']);
  });

  it('may stand side by side, in an entry that is no phrase', async () => {
    const input = inputOf([
      ['123', 'across', 'Litter, in a picture'],
      ['S1TER', 'down', 'Disperse in all directions'],
      ['VA2ION', 'down', 'Time off from work'],
      ['EDU3E', 'down', 'Teach in a school'],
    ]);
    expect((await solve(input)).letters.slice(0, 3)).toEqual(['CAT', 'CAT', 'CAT']);
  });

  it('read one way across and another way down', async () => {
    const input = inputOf([
      ['DRAG1FLY', 'across', 'Pond insect with four wings'],
      ['C1EEPOT', 'down', 'Vessel for brewing java'],
      ['SEC2DHAND', 'across', 'Previously owned'],
      ['T2EEAPPLE', 'down', 'Sticky fruit on a stick, in Britain'],
      ['DIAM3D', 'across', 'Hardest gem'],
      ['POST3ICE', 'down', 'Place to buy stamps'],
    ]);
    const { letters, trick } = await solve(input);
    expect(trick?.kind).toBe('two-way');
    expect(letters[input.free('3')]).toBe('ON/OFF');
  });

  it('stay empty', async () => {
    const input = inputOf([
      ['PIA1NO', 'across', 'Instrument with 88 keys'],
      ['TIG1ER', 'down', 'Big striped cat'],
      ['OR2ANGE', 'across', 'Citrus fruit named for its color'],
      ['WIN2TER', 'down', 'Coldest season'],
    ]);
    const { letters, trick } = await solve(input);
    expect(trick?.kind).toBe('empty');
    expect(['1', '2'].map((name) => letters[input.free(name)])).toEqual(['-', '-']);
  });
});

describe('solving again', () => {
  const input = inputOf([
    ['S1TER', 'across', 'Disperse in all directions'],
    ['VA1ION', 'down', 'Time off from work'],
    ['EDU2E', 'across', 'Teach in a school'],
    ['LO2ION', 'down', 'Place where something is'],
    ['abc3', 'across', 'Wild feline'],
    ['3def', 'down', 'Short sleep'],
    ['PIxNO', 'across', 'Instrument with 88 keys'],
  ]);
  const squaresOf = ({ letters }: SolveResult) => ['1', '2', '3'].map((name) => letters[input.free(name)]);

  async function afterSolving(puzzle = input) {
    const session = await engine.open(puzzle);
    const first = await session.solve(job());
    const typing = (typed: Record<string, string>) => {
      const letters = [...puzzle.letters];
      for (const [name, text] of Object.entries(typed)) letters[puzzle.free(name)] = text;
      session.update({ letters });
      return session.solve(job(), { traced: true });
    };
    return { session, first, typing };
  }

  it('keeps the trick squares, and seeks none, after a letter elsewhere', async () => {
    const { first, typing } = await afterSolving();
    expect(squaresOf(first)).toEqual(['CAT', 'CAT', 'CAT']);
    const propose = vi.spyOn(SquareFinder.prototype, 'propose');
    for (const letter of ['A', 'X']) {
      const { letters, trick, trace } = await typing({ x: letter });
      expect(letters).toEqual(first.letters.with(input.free('x'), letter));
      expect(trick?.squares).toEqual(first.trick?.squares);
      expect(trace?.given).toEqual(input.letters.with(input.free('x'), letter));
    }
    expect(propose).not.toHaveBeenCalled();
    propose.mockRestore();
  });

  it('gives up a square to a letter typed in it, and finds it again once that is erased', async () => {
    const { typing } = await afterSolving();
    expect(squaresOf(await typing({ 1: 'P' }))).toEqual(['P', 'CAT', 'CAT']);
    expect(squaresOf(await typing({}))).toEqual(['CAT', 'CAT', 'CAT']);
  });

  it('gives up a square that letters beside it show to be wrong', async () => {
    const { typing } = await afterSolving();
    expect(squaresOf(await typing({ a: 'L', b: 'I', c: 'O' }))).toEqual(['CAT', 'CAT', 'N']);
  });

  it('drops a square that is worth nothing once the rest of its theme has gone', async () => {
    const pair = inputOf([
      ['S1TER', 'across', 'Disperse in all directions'],
      ['VA1ION', 'down', 'Time off from work'],
      ['abc2', 'across', 'Wild feline'],
      ['2NAP', 'down', 'Short sleep'],
    ]);
    const { first, typing } = await afterSolving(pair);
    expect(first.letters[pair.free('2')]).toBe('CAT');
    expect((await typing({ 1: 'P' })).trick).toBeUndefined();
  });

  it('keeps to a ban on an answer that has a trick square', async () => {
    const { session, first } = await afterSolving();
    session.update({ bans: { 4: ['BOBCAT'] } });
    const again = await session.solve(job());
    const [before, after] = [first, again].map(({ trick }) => trick?.entries.map(({ answer }) => answer));
    expect(before).toContain('BOBCAT');
    expect(after).toContain('SCATTER');
    expect(after).not.toContain('BOBCAT');
  });
});

describe('trick entries', () => {
  it('are written backwards', async () => {
    const input = inputOf([
      ['TNAH.ELE', 'across', 'Animal with a trunk'],
      ['ALLE.BMU', 'across', 'Shield from the rain'],
      ['YRAR.IL', 'across', 'Place to borrow books'],
    ]);
    const { letters, trick } = await solve(input);
    expect(trick?.kind).toBe('reversed');
    expect(letters.join('')).toBe('TNAHPELEALLERBMUYRARBIL');
  });

  it('are phrases with the same letters added', async () => {
    const { trick } = await solve(
      inputOf([
        ['BRAINFORES.', 'across', 'Woods where thinkers grow?'],
        ['BLOCKSMIT.', 'across', 'Maker of toy cubes?'],
        ['BROADRUNNE.', 'across', 'Wide jogger?'],
        ['BRINGLEADE.', 'across', 'Best fetcher?'],
      ]),
    );
    expect(trick?.alteration).toEqual({ kind: 'added', from: '', to: 'B' });
    expect(trick?.entries.map(({ answer }) => answer)).toEqual([
      'RAINFOREST',
      'LOCKSMITH',
      'ROADRUNNER',
      'RINGLEADER',
    ]);
  });

  it('are phrases with any one letter added', async () => {
    const { trick } = await solve(
      inputOf([
        ['CLOCKSTOCKANDBARRE.', 'across', 'Inventory of a watchmaker who brews?'],
        ['SWINGANDAPRAYE.', 'across', 'Hope of a batter in a slump?'],
        ['FROCKANDAHARDPLAC.', 'across', 'Dress on a stone bench?'],
        ['GLOVEATFIRSTSIGH.', 'across', 'Crush on a mitten?'],
        ['BRAININGCATSANDDOG.', 'across', 'Educating the pets?'],
        ['PLAYDOWNTHELA.', 'across', 'Make light of a statute?'],
      ]),
    );
    expect(trick?.alteration).toEqual({ kind: 'added', from: '', to: ANY_LETTER });
    expect(trick?.entries.map(({ answer }) => answer)).toEqual(
      expect.arrayContaining(['LOVEATFIRSTSIGHT', 'LAYDOWNTHELAW']),
    );
  });

  it('are not found where the answers are plain', async () => {
    const input = inputOf([
      ['..1..', 'across', 'Instrument with 88 keys'],
      ['.1.', 'down', 'Pet that purrs'],
    ]);
    expect((await solve(input)).trick).toBeUndefined();
  });
});

describe('odds', () => {
  it('are not sure of a square that has no clue either way', async () => {
    const puzzle = makePuzzle(gridFromRows(['...', '...', '...']));
    const typed = [...'CATAREBE', ''];
    const { confidence, steps } = await solve(makeSolverInput(puzzle, typed));
    expect(confidence[8]).toBeLessThanOrEqual(0.5);
    expect(
      steps.filter(({ placements }) => placements.length > 0).every(({ probability }) => probability <= 0.5),
    ).toBe(true);
  });

  it('fall for an answer whose circled square is unexplained, in a grid that reads badly', async () => {
    const input = inputOf([
      ['PI1NO', 'across', 'Instrument with 88 keys'],
      ['QX1Z.', 'down', 'Big striped cat'],
      ['ZQ.XV', 'down', 'Coldest season'],
      ['JX.QZ', 'down', 'Hardest gem'],
    ]);
    const shownWith = async (marked: number[]) => {
      const session = await engine.open({ ...input, marked });
      await session.solve(job());
      return (await session.candidates(0, 1))[0];
    };
    const [bare, circled] = [await shownWith([]), await shownWith([input.free('1')])];
    expect([bare.answer, circled.answer]).toEqual(['PIANO', 'PIANO']);
    expect(circled.withCrossings).toBeLessThan(Math.min(0.9, bare.withCrossings));
  });

  it('are not sure of nonsense that a pin forces', async () => {
    const input = inputOf([
      ['12345', 'across', 'Instrument with 88 keys'],
      ['Q1ZX6', 'down', 'Big striped cat'],
    ]);
    const { confidence } = await solve({ ...input, pins: { 0: 'PIANO' } });
    expect(confidence[input.free('6')]).toBeLessThanOrEqual(0.5);
  });
});
