import { InputError } from '../common/errors';
import type { Job } from '../common/job';
import { attempt } from './attempt';
import { chancesOf, confidenceLimits, soundnessOf } from './confidence';
import type { Problem } from './converge';
import type { SolverInput } from './input';
import type { Propagation } from './propagate';
import type { SolveProgress, SolveResult } from './result';
import type { Trace } from './trace/trace';
import { reviseSquares } from './tricks/revise';
import { type Findings, searchTricks } from './tricks/search';

export interface SolvedGrid extends Omit<SolveResult, 'style'> {
  /** The beliefs as they ended, from which the candidates' chances with crossings come. */
  propagation: Propagation;
  /** By slot: the share of those chances that may be shown. */
  soundness: number[];
  /** What a later solve can start from, if there is a trick. */
  findings?: Findings;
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

interface SolveOptions {
  traced: boolean;
  isKnownPlain: boolean;
  /** Those of the last solve. */
  known?: Findings;
}

async function findGrid(
  problem: Problem,
  fixed: string[],
  job: Job<SolveProgress>,
  { traced, isKnownPlain, known }: SolveOptions,
): Promise<Findings & { trace?: Trace }> {
  const revised = known?.trick?.squares.length && (await reviseSquares(problem, fixed, known, job, traced));
  if (revised) return revised;
  const { trace, ...plain } = await attempt(problem, fixed, job, traced);
  if (!problem.reader.skim || isKnownPlain) return { best: plain, plain, trace };
  return { ...(await searchTricks(problem, plain, job, known?.trick)), trace };
}

/** `fixed` is the text by square that may not change. */
export async function solve(
  problem: Problem,
  fixed: string[],
  job: Job<SolveProgress>,
  options: SolveOptions,
): Promise<SolvedGrid> {
  refuseIfTooOpen(problem.input);
  const { trace, ...findings } = await findGrid(problem, fixed, job, options);
  const { best, trick } = findings;
  const soundness = soundnessOf(problem, best);
  const limits = confidenceLimits(problem.input, best, soundness);
  const steps = best.steps.map((step) => {
    const squares = problem.input.entries[step.entry].cells;
    return { ...step, probability: Math.min(step.probability, ...squares.map((cell) => limits[cell])) };
  });
  const confidence = chancesOf(best).map((chance, cell) => Math.min(chance, limits[cell]));
  return {
    propagation: best.propagation,
    soundness,
    findings: trick && findings,
    letters: best.letters,
    steps,
    confidence,
    trick,
    trace,
  };
}
