import { SOLVER_PACKS } from '../../knowledge/pack-list';
import { makeWorkerClient } from '../client';
import { packCache, withPacks } from '../pack-host';
import type { SolverApi } from './worker';

const endListeners = new Set<() => void>();

export const onSolverEnd = (listener: () => void): void => void endListeners.add(listener);

/** Every view shares this worker, because a copy of the knowledge takes well over 100 MB. */
export const solver = makeWorkerClient<SolverApi>(
  () => {
    // The worker asks for them one by one; asked for together, they come sooner and behind one true total.
    void packCache.load(SOLVER_PACKS);
    return withPacks(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  },
  () => endListeners.forEach((listener) => listener()),
);
