// The page's half of `readPack`. The page alone downloads and stores packs, so no worker fetches one again.
import { expose, transfer } from 'comlink';
import type { ReadPack } from '../knowledge/packs';
import { PackCache } from '../storage/packs/cache';

export const packCache = new PackCache({
  fetchFile: (path, options) => fetch(path, options),
  retryDelaysMs: [500, 2000],
});

const handOver: ReadPack = async (path) => {
  const bytes = await packCache.read(path);
  return transfer(bytes, [bytes.buffer]);
};

/** Lets a new worker use `readPack`. */
export function withPacks(worker: Worker): Worker {
  expose(handOver, worker);
  return worker;
}
