import { InputError } from '../common/errors';
import type { Job } from '../common/job';
import { attempt } from './attempt';
import { chancesOf, confidenceLimits, soundnessOf } from './confidence';
import type { Problem } from './converge';
import type { SolverInput } from './input';
import type { Propagation } from './propagate';
import type { SolveProgress, SolveResult } from './result';
import { type KnownGrid, searchTricks } from './tricks/search';

export interface SolvedGrid extends Omit<SolveResult, 'style'> {
  /** The beliefs as they ended, from which the candidates' chances with crossings come. */
  propagation: Propagation;
  /** By slot. */
  answers: string[];
  /** By slot: the share of those chances that may be shown. */
  soundness: number[];
}

/** Hardly any long answer is listed, so each is built word by word, and a grid full of them would take minutes. */
const LONG_ENTRIES = { over: 21, most: 16 };

function refuseIfTooOpen({ entries }: SolverInput): void {
  const { over, most } = LONG_ENTRIES;
  const count = entries.filter(({ cells, partOf }) => partOf === undefined && cells.length > over).length;
  if (count > most)
    throw new InputError(
      `This puzzle has ${count} entries of over ${over} squares. The solver takes at most ${most}.`,
    );
}

/** `fixed` is the text by square that may not change. */
export async function solve(
  problem: Problem,
  fixed: string[],
  job: Job<SolveProgress>,
  { traced, isKnownPlain, known }: { traced: boolean; isKnownPlain: boolean; known?: KnownGrid },
): Promise<SolvedGrid> {
  refuseIfTooOpen(problem.input);
  const { trace, ...plain } = await attempt(problem, fixed, job, traced);
  const mayHaveTrick = problem.reader.skim && !isKnownPlain;
  const { best, trick } = mayHaveTrick ? await searchTricks(problem, plain, job, known) : { best: plain };
  const soundness = soundnessOf(problem, best);
  const limits = confidenceLimits(problem.input, best, soundness);
  const steps = best.steps.map((step) => {
    const squares = problem.input.entries[step.entry].cells;
    return { ...step, probability: Math.min(step.probability, ...squares.map((cell) => limits[cell])) };
  });
  const confidence = chancesOf(best).map((chance, cell) => Math.min(chance, limits[cell]));
  return {
    propagation: best.propagation,
    answers: best.answers,
    soundness,
    letters: best.letters,
    steps,
    confidence,
    trick,
    trace,
  };
}
