import { expose } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import type { Job } from '../common/job';
import { makeWorkerClient } from './client';

/** A message channel stands in for the worker's thread; everything else is real. */
function setUp() {
  const stopped = vi.fn();
  const api = {
    double: (number: number) => number * 2,
    hang: () => new Promise<void>(() => undefined),
    async countForever(job: Job<number>) {
      try {
        for (let count = 0; ; count++) {
          job.report(count);
          await job.checkpoint();
          await new Promise((resolve) => setTimeout(resolve, 1));
        }
      } finally {
        stopped();
      }
    },
  };
  const spawned: MessagePort[] = [];
  const onDeath = vi.fn();
  const client = makeWorkerClient<typeof api>(() => {
    const { port1, port2 } = new MessageChannel();
    expose(api, port2);
    spawned.push(port1);
    return Object.assign(port1, { terminate: () => port1.close() }) as unknown as Worker;
  }, onDeath);
  cleanUp = client.stop;
  return { client, spawned, stopped, onDeath };
}

let cleanUp: () => void;
afterEach(() => cleanUp());

test('a worker that dies fails its calls, and the next call starts another', async () => {
  const { client, spawned, onDeath } = setUp();
  expect(spawned).toHaveLength(0);
  const pending = client.call((api) => api.hang());
  spawned[0].dispatchEvent(new Event('error'));
  await expect(pending).rejects.toMatchObject({ name: 'WorkerDied' });
  expect(onDeath).toHaveBeenCalledOnce();
  expect(await client.call((api) => api.double(21))).toBe(42);
  expect(spawned).toHaveLength(2);
});

test('a job reports progress, and stops in the worker when it is cancelled', async () => {
  const { client, stopped } = setUp();
  const controller = new AbortController();
  const seen: number[] = [];
  const onProgress = (count: number) => seen.push(count) === 3 && controller.abort();
  const running = client.run((api, job) => api.countForever(job), { signal: controller.signal, onProgress });
  await expect(running).rejects.toMatchObject({ name: 'Cancelled' });
  await vi.waitFor(() => expect(stopped).toHaveBeenCalled(), { timeout: 10_000 });
  expect(seen.slice(0, 3)).toEqual([0, 1, 2]);
});
