// The solver's readiness and settings, and the jobs that any view may give it.
import { create } from 'zustand';
import type { Puzzle } from '../puzzle/puzzle';
import { makeSolverInput } from '../solver/input';
import type { Candidate, SolveProgress, SolveResult } from '../solver/result';
import { type ClueDifficulty, rateClues } from '../assist/review/difficulty';
import { weightsOf } from '../storage/expert-settings';
import type { JobOptions } from '../workers/client';
import { onSolverEnd, solver } from '../workers/solver/client';
import type { Assignment, SolverSettings } from '../workers/solver/sessions';
import { betweenKeys } from './between-keys';
import { expertSettings } from './experts';
import { outsideOptions } from './sources';
import { wordListIds } from './word-lists';

/** Requests work in any state, and wait for the knowledge if they must. */
export const useSolverState = create<{ state: 'idle' | 'starting' | 'ready' }>(() => ({ state: 'idle' }));

const markIdle = (): void => useSolverState.setState({ state: 'idle' });
onSolverEnd(markIdle);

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
  betweenKeys(async (signal) => {
    // The worker may have been ended meanwhile.
    if (useSolverState.getState().state === 'ready')
      await solver.run((api, job) => api.warmUp(job), { signal });
  });
}

/** The settings as they stand. With `online` false, no clue leaves the device whatever they allow. */
export async function solverSettings({ online = true } = {}): Promise<SolverSettings> {
  const [allowed] = await Promise.all([outsideOptions(), expertSettings.ready]);
  const weights = weightsOf(expertSettings.useStore.getState().value);
  return {
    weights,
    collections: weights.library === 0 ? [] : allowed.collections,
    wordLists: weights.library === 0 ? [] : await wordListIds(),
    online: online && allowed.online && weights.wikipedia !== 0,
  };
}

async function assign(puzzle: Puzzle): Promise<Assignment> {
  return { input: makeSolverInput(puzzle), settings: await solverSettings({ online: false }) };
}

/** Each entry's best answers from its clue alone, by entry. */
export async function candidatesByEntry(
  puzzle: Puzzle,
  limit: number,
  options?: JobOptions<never>,
): Promise<Candidate[][]> {
  const assignment = await assign(puzzle);
  return solver.run((api, job) => api.candidatesByEntry(assignment, limit, job), options);
}

export interface TestSolve {
  result: SolveResult;
  /** For each clue whose answer the puzzle's solution gives. */
  clues: ClueDifficulty[];
}

const RANKS_CONSIDERED = 50;

/** Solves a puzzle from its clues, then rates each clue here, where the solution is. */
export async function testSolve(puzzle: Puzzle, options?: JobOptions<SolveProgress>): Promise<TestSolve> {
  const assignment = await assign(puzzle);
  const { candidates, result } = await solver.run(
    (api, job) => api.testSolve(assignment, RANKS_CONSIDERED, job),
    options,
  );
  return { result, clues: rateClues(puzzle, result.letters, candidates) };
}

/** The solver's letters with none of the user's weights, clue collections or online sources. */
export async function solveUnaided(puzzle: Puzzle, options?: JobOptions<SolveProgress>): Promise<string[]> {
  const assignment = {
    input: makeSolverInput(puzzle),
    settings: { weights: {}, collections: [], wordLists: [], online: false },
  };
  return (await solver.run((api, job) => api.solve(assignment, job), options)).letters;
}
