import { expose, transfer } from 'comlink';
import type { ReadPack } from '../knowledge/packs';

/** Answers a worker's `readPack` calls. `read` must give bytes that nobody else holds, as they are moved. */
export function servePacks(worker: Worker, read: ReadPack): Worker {
  const handOver: ReadPack = async (path) => {
    const bytes = await read(path);
    return transfer(bytes, [bytes.buffer]);
  };
  expose(handOver, worker);
  return worker;
}
