// The page's way to the solver's worker, and the jobs that any view may give it.
import { create } from 'zustand';
import type { Puzzle } from '../puzzle/puzzle';
import { makeSolverInput } from '../solver/input';
import type { Candidate, SolveProgress, SolveResult } from '../solver/result';
import { type ClueDifficulty, rateClues } from '../solver/review/difficulty';
import { type JobOptions, makeWorkerClient } from '../workers/client';
import { withPacks } from '../workers/pack-host';
import type { Assignment } from '../workers/solver/sessions';
import type { SolverApi } from '../workers/solver/solver.worker';
import { getExpertWeights } from './experts';

/** Requests work in any state, and wait for the knowledge if they must. */
export const useSolverState = create<{ state: 'idle' | 'starting' | 'ready' }>(() => ({ state: 'idle' }));

const markIdle = (): void => useSolverState.setState({ state: 'idle' });

export const solver = makeWorkerClient<SolverApi>(
  () =>
    withPacks(new Worker(new URL('../workers/solver/solver.worker.ts', import.meta.url), { type: 'module' })),
  markIdle,
);

/** Loads the knowledge ahead of the first request, which will report any failure. */
export async function prepareSolver(): Promise<void> {
  if (useSolverState.getState().state !== 'idle') return;
  useSolverState.setState({ state: 'starting' });
  try {
    await solver.run((api, job) => api.open(job));
  } catch {
    return markIdle();
  }
  useSolverState.setState({ state: 'ready' });
  await solver.run((api, job) => api.warmUp(job)).catch(() => undefined);
}

const assign = (puzzle: Puzzle): Assignment => ({
  input: makeSolverInput(puzzle),
  weights: getExpertWeights(),
});

/** Each entry's best answers from its clue alone, by entry. */
export function candidatesByEntry(
  puzzle: Puzzle,
  limit: number,
  options?: JobOptions<never>,
): Promise<Candidate[][]> {
  return solver.run((api, job) => api.candidatesByEntry(assign(puzzle), limit, job), options);
}

export interface TestSolve {
  result: SolveResult;
  /** For each clue whose answer the puzzle's solution gives. */
  clues: ClueDifficulty[];
}

const RANKS_CONSIDERED = 50;

/** Solves a puzzle from its clues, then rates each clue here, where the solution is. */
export async function testSolve(puzzle: Puzzle, options?: JobOptions<SolveProgress>): Promise<TestSolve> {
  const { candidates, result } = await solver.run(
    (api, job) => api.testSolve(assign(puzzle), RANKS_CONSIDERED, job),
    options,
  );
  return { result, clues: rateClues(puzzle, result.letters, candidates) };
}
