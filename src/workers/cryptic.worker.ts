import type { Job } from '../common/job';
import { CLUE_BUDGET_MS } from '../cryptic/budget';
import { type CrypticQuery, type CrypticSolver, type Derivation, loadCrypticSolver } from '../cryptic';
import type { Solution } from '../cryptic/solver';
import { loadKnowledge } from '../knowledge/knowledge';
import { exposeWorker } from './job';
import { startBundledBackend } from './matrix-backend';
import { readPack } from './read-pack';

let loading: Promise<CrypticSolver> | undefined;

async function load(): Promise<CrypticSolver> {
  try {
    await startBundledBackend();
    return await loadCrypticSolver(readPack, await loadKnowledge(readPack));
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

const getSolver = (): Promise<CrypticSolver> => (loading ??= load());

const api = {
  async prepare(): Promise<void> {
    await getSolver();
  },

  async solve(query: CrypticQuery, count: number, job: Job): Promise<Solution> {
    const solver = await getSolver();
    await job.checkpoint();
    const start = job.elapsed();
    return solver.solveAndExplain(query, count, { isSpent: () => job.elapsed() - start > CLUE_BUDGET_MS });
  },

  async explain(query: CrypticQuery, answer: string, job: Job): Promise<Derivation[]> {
    const solver = await getSolver();
    await job.checkpoint();
    return solver.explain(query, answer);
  },
};

export type CrypticApi = typeof api;
exposeWorker(api);
