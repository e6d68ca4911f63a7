import { expose } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import type { Job } from '../common/job';
import { IDLE_MS, makeWorkerClient } from './client';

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
  const onEnd = vi.fn();
  const client = makeWorkerClient<typeof api>(() => {
    const { port1, port2 } = new MessageChannel();
    expose(api, port2);
    spawned.push(port1);
    return Object.assign(port1, { terminate: () => port1.close() }) as unknown as Worker;
  }, onEnd);
  cleanUp = client.stop;
  return { client, spawned, stopped, onEnd };
}

let cleanUp: () => void;
afterEach(() => {
  cleanUp();
  vi.useRealTimers();
});

test('a worker that dies fails its calls, and the next call starts another', async () => {
  const { client, spawned, onEnd } = setUp();
  expect(spawned).toHaveLength(0);
  const pending = client.call((api) => api.hang());
  spawned[0].dispatchEvent(new Event('error'));
  await expect(pending).rejects.toMatchObject({ name: 'WorkerDied' });
  expect(onEnd).toHaveBeenCalledOnce();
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

test('a worker is ended once it has been idle for a while, but not while it is held or busy', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { client, spawned, onEnd } = setUp();
  const release = client.hold();
  await client.call((api) => api.double(1));
  vi.advanceTimersByTime(2 * IDLE_MS);
  release();
  vi.advanceTimersByTime(IDLE_MS - 1);
  expect(onEnd).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(onEnd).toHaveBeenCalledOnce();

  expect(await client.call((api) => api.double(2))).toBe(4);
  expect(spawned).toHaveLength(2);
  client.call((api) => api.hang()).catch(() => undefined);
  vi.advanceTimersByTime(2 * IDLE_MS);
  expect(onEnd).toHaveBeenCalledOnce();
});
