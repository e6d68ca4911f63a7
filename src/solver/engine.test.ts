import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { readPackFile } from '../cli/files';
import { Cancelled, unattendedJob } from '../common/job';
import { readPuzzle } from '../formats';
import { gridFromRows, makePuzzle } from '../puzzle/numbering';
import { openEngine, type SolverOptions } from './engine';
import { makeSolverInput, type SolverInput } from './input';
import type { SolveProgress, SolveResult } from './result';
import { packTrace, unpackTrace } from './trace/parcel';

const engine = await openEngine(readPackFile);
const job = () => unattendedJob<SolveProgress>(() => 0);
const { puzzle: mini } = readPuzzle(readFileSync('public/samples/mini.ipuz'));
const solve = async (input: SolverInput, options?: SolverOptions) =>
  (await engine.open(input, options)).solve(job());
const answerIn = ({ letters }: SolveResult, input: SolverInput, entry: number) =>
  input.entries[entry].cells.map((cell) => letters[cell]).join('');

/** A puzzle from its rows and clues. Letters in the rows count as typed. */
function inputFrom(rows: string[], clues: string[]): SolverInput {
  const puzzle = { ...makePuzzle(gridFromRows(rows)), style: 'plain' as const };
  puzzle.entries.forEach((entry, at) => (entry.clue = clues[at] ?? ''));
  return makeSolverInput(
    puzzle,
    [...rows.join('')].map((mark) => (/[A-Z0-9]/.test(mark) ? mark : '')),
  );
}

function replay({ steps }: SolveResult, typed: string[]): string[] {
  const letters = [...typed];
  for (const { cell, text } of steps.flatMap(({ placements }) => placements)) letters[cell] = text;
  return letters;
}

describe('solving', () => {
  const input = makeSolverInput(mini);

  it('is told nothing of the solution', () => {
    expect(makeSolverInput({ ...mini, solution: mini.solution!.map(() => 'X') })).toEqual(input);
  });

  it('fills a grid, by steps that add up to it', async () => {
    const result = await solve(input);
    expect(result.letters).toEqual(mini.solution);
    expect(replay(result, input.letters)).toEqual(result.letters);
    expect(result.steps.filter(({ kind }) => kind === 'place')).toHaveLength(mini.entries.length);
  });

  it('goes the same way when it is traced', async () => {
    const { trace, ...result } = await (await engine.open(input)).solve(job(), { traced: true });
    expect(result).toEqual(await solve(input));
    const leaders = trace?.rounds.at(-1)?.standings.map(({ odds }) => odds[0].answer);
    expect(leaders).toEqual(input.entries.map((_, entry) => answerIn(result, input, entry)));
  });

  it('has a trace that reaches the page whole', async () => {
    const { trace } = await (await engine.open(input)).solve(job(), { traced: true });
    expect(trace?.rounds.length).toBeGreaterThan(1);
    expect(unpackTrace(structuredClone(packTrace(trace!)))).toEqual(trace);
  });

  it('keeps typed letters and pins, even wrong ones, and avoids a banned answer', async () => {
    const right = answerIn(await solve(input), input, 2);
    const typed = { ...input, letters: input.letters.with(1, 'Z').with(2, '7') };
    expect((await solve(typed)).letters.slice(1, 3)).toEqual(['Z', '7']);
    expect(answerIn(await solve({ ...input, pins: { 2: 'QUACK' } }), input, 2)).toBe('QUACK');
    expect(answerIn(await solve({ ...input, bans: { 2: [right] } }), input, 2)).not.toBe(right);
  });

  it('stops when cancelled, and can start again', async () => {
    const session = await engine.open(input);
    let checkpoints = 0;
    const checkpoint = () => (++checkpoints > 20 ? Promise.reject(new Cancelled()) : Promise.resolve());
    await expect(session.solve({ ...job(), checkpoint })).rejects.toThrow(Cancelled);
    expect((await session.solve(job())).letters).toEqual(mini.solution);
  });

  it('frees a closed session’s scores, and reads the clues again if it is asked more', async () => {
    const session = await engine.open(input);
    const similarities = vi.spyOn(engine.knowledge.clueModel, 'similarities');
    const first = await session.solve(job());
    const scores = similarities.mock.results.flatMap(({ value }) => value as Float32Array[]);
    similarities.mockRestore();
    expect(scores).toHaveLength(input.entries.length);
    session.close();
    expect(scores.filter(({ length }) => length > 0)).toEqual([]);
    expect(await session.solve(job())).toEqual(first);
  });

  it('uses no answer twice', async () => {
    const twins = inputFrom(['...#...'], ['Pet that purrs', 'Pet that purrs']);
    const result = await solve(twins);
    expect([0, 1].filter((entry) => answerIn(result, twins, entry) === 'CAT')).toHaveLength(1);
  });

  it('uses a long answer twice if both clues demand it', async () => {
    const twins = inputFrom(
      ['CRO.O....#CRO.O....'],
      ['Nile reptile with long jaws', 'Reptile that is kin to the alligator'],
    );
    expect((await solve(twins)).letters.join('')).toBe('CROCODILECROCODILE');
  });

  it('goes on using a short answer that already stands twice', async () => {
    const triplets = inputFrom(['CAT#CAT#...'], ['Tabby', 'Tom', 'Pet that purrs']);
    expect(answerIn(await solve(triplets), triplets, 2)).toBe('CAT');
  });

  it('solves a linked clue as one answer', async () => {
    const linked = inputFrom(['I..#C...M'], ['Frozen dessert in a cone', 'See 1']);
    linked.entries[0].cells.push(...linked.entries[1].cells);
    linked.entries[1].partOf = 0;
    expect(answerIn(await solve(linked), linked, 0)).toBe('ICECREAM');
  });

  it.each([
    ['Capital of Japan', 'TOKYO'],
    ['Opposite of hot', 'COLD'],
  ])('puts the exact fact first for “%s”', async (clue, answer) => {
    const [first] = await engine.lookUp(clue, '?'.repeat(answer.length), 1);
    expect(first.answer).toBe(answer);
    expect(first.sources.map(({ expert }) => expert)).toContain('almanac');
  });

  it('rereads a cross-reference with the answer that it names', async () => {
    const referring = inputFrom(['FRANCE#.....'], ['Country of the Louvre', 'Capital of 1-Across']);
    expect(answerIn(await solve(referring), referring, 1)).toBe('PARIS');
  });

  it('fills entries that have no clue, or are longer than any known answer', async () => {
    const { letters } = await solve(
      inputFrom(['.'.repeat(32), '..' + '#'.repeat(30)], ['A very long way to say hello']),
    );
    expect(letters.join('')).toMatch(/^[A-Z]{34}$/);
  });

  it('refuses at once a grid that is full of very long entries', async () => {
    const open = inputFrom(Array(30).fill('.'.repeat(30)), []);
    await expect(solve(open)).rejects.toThrow(/60 entries of over 21 squares/);
  });

  it('copes with every expert switched off', async () => {
    const weights = { 'clue-model': 0, 'word-list': 0, phrases: 0, spelling: 0, vectors: 0, wordnet: 0 };
    const { letters, confidence } = await solve(input, { weights });
    expect(letters.join('')).toHaveLength(mini.solution!.join('').length);
    expect(confidence.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
  });
});

describe('candidates', () => {
  it('follow the typed letters, and each has a derivation', async () => {
    const input = inputFrom(['.....'], ['Large keyboard instrument']);
    const session = await engine.open(input);
    for (const [letter, answer] of [
      ['P', 'PIANO'],
      ['O', 'ORGAN'],
    ]) {
      session.update({ letters: input.letters.with(0, letter) });
      const candidates = await session.candidates(0, 8);
      expect(candidates[0].answer).toBe(answer);
      expect(
        candidates.every((candidate) => candidate.answer[0] === letter && candidate.sources.length > 0),
      ).toBe(true);
      expect(candidates.reduce((sum, { withCrossings }) => sum + withCrossings, 0)).toBeLessThanOrEqual(
        1.0001,
      );
    }
  });

  it('owe nothing to a solve once a letter that it relied on is erased', async () => {
    const input = makeSolverInput(mini);
    const session = await engine.open({ ...input, letters: input.letters.with(1, 'Z') });
    await session.solve(job());
    session.update({ letters: input.letters });
    const crossed = input.entries.findLastIndex(({ cells }) => cells.includes(2));
    expect(await session.candidates(crossed, 5)).toEqual(
      await (await engine.open(input)).candidates(crossed, 5),
    );
  });

  it('honour an enumeration', async () => {
    const input = inputFrom(['......'], ['Surrender']);
    input.entries[0].enumeration = '4,2';
    const [best] = await (await engine.open(input)).candidates(0, 3);
    expect(best.words.map((word) => word.length)).toEqual([4, 2]);
  });

  it('take in an outside opinion, even of an unlisted answer', async () => {
    const derivation = { kind: 'quote', source: 'A library', text: 'Imaginary town' } as const;
    const outside = [
      { library: { confidence: 0.9, proposals: [{ answer: 'ZORVIK', weight: 1, derivation }] } },
    ];
    const [best] = await engine.lookUp('Imaginary town', '??????', 3, { outside });
    expect(best.answer).toBe('ZORVIK');
    expect(best.sources).toContainEqual({ expert: 'library', derivation });
  });

  it('refuse a pattern that is not letters and question marks', async () => {
    await expect(engine.lookUp('Pet', 'C*T', 3)).rejects.toThrow(/pattern/);
  });
});
