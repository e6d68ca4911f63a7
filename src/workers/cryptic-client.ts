import type { CrypticQuery, Derivation } from '../cryptic';
import type { Solution } from '../cryptic/solver';
import { makeWorkerClient } from './client';
import type { CrypticApi } from './cryptic.worker';
import { withPacks } from './pack-host';

const ANSWERS_SHOWN = 10;

const client = makeWorkerClient<CrypticApi>(() =>
  withPacks(new Worker(new URL('./cryptic.worker.ts', import.meta.url), { type: 'module' })),
);

/** Loads the solver ahead of the first clue. If that fails, the first clue tries again and reports it. */
export function prepareCrypticSolver(): void {
  client.call((api) => api.prepare()).catch(() => undefined);
}

export const solveCryptic = (query: CrypticQuery, signal: AbortSignal): Promise<Solution> =>
  client.run((api, job) => api.solve(query, ANSWERS_SHOWN, job), { signal });

export const explainCryptic = (
  query: CrypticQuery,
  answer: string,
  signal: AbortSignal,
): Promise<Derivation[]> => client.run((api, job) => api.explain(query, answer, job), { signal });
