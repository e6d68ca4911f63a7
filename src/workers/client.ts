import { type Remote, wrap } from 'comlink';
import { Cancelled, type Job } from '../common/job';
import { JobTicket, type LifeSign } from './job';

export class WorkerDied extends Error {
  override name = 'WorkerDied';
  override message = 'The background worker stopped unexpectedly. Try again.';
}

export interface JobOptions<Progress> {
  /** Aborting rejects the call at once with `Cancelled`; the worker stops at its next checkpoint. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export interface WorkerClient<Api> {
  call<Result>(use: (api: Remote<Api>) => Promise<Result>): Promise<Result>;
  /** Pass `job` on as an argument of its own, not inside an object. No progress arrives after the result. */
  run<Result, Progress = never>(
    use: (api: Remote<Api>, job: Job<Progress>) => Promise<Result>,
    options?: JobOptions<Progress>,
  ): Promise<Result>;
  /** Ends the worker and cancels its calls. The next call starts another. */
  stop(): void;
}

interface Connection<Api> {
  worker: Worker;
  api: Remote<Api>;
  /** How to reject each call that is under way. */
  pending: Set<(reason: Error) => void>;
}

function watchForDeath(worker: Worker, onDeath: () => void): void {
  worker.addEventListener('error', onDeath);
  // A worker that is closed or killed fires no event, but it does let go of its lock.
  worker.addEventListener('message', ({ data }: MessageEvent<LifeSign | null>) => {
    if (data?.lifeLock) void navigator.locks.request(data.lifeLock, onDeath);
  });
}

/** Starts its worker on the first call, and again on the first call after that worker has died. */
export function makeWorkerClient<Api>(spawn: () => Worker, onDeath?: () => void): WorkerClient<Api> {
  let current: Connection<Api> | undefined;

  function close(reason: Error): void {
    current?.worker.terminate();
    current?.pending.forEach((reject) => reject(reason));
    current = undefined;
  }

  function connect(): Connection<Api> {
    const worker = spawn();
    watchForDeath(worker, () => {
      if (current?.worker !== worker) return;
      close(new WorkerDied());
      onDeath?.();
    });
    return { worker, api: wrap<Api>(worker), pending: new Set() };
  }

  async function call<Result>(
    use: (api: Remote<Api>) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    if (signal?.aborted) throw new Cancelled();
    const { api, pending } = (current ??= connect());
    let fail!: (reason: Error) => void;
    const failure = new Promise<never>((_, reject) => (fail = reject));
    const cancel = (): void => fail(new Cancelled());
    pending.add(fail);
    signal?.addEventListener('abort', cancel);
    try {
      return await Promise.race([failure, use(api)]);
    } finally {
      pending.delete(fail);
      signal?.removeEventListener('abort', cancel);
    }
  }

  return {
    call,
    async run(use, { signal, onProgress } = {}) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => onProgress?.(data);
      try {
        return await call((api) => use(api, new JobTicket(port2) as unknown as Job<unknown>), signal);
      } finally {
        port1.onmessage = null;
        if (signal?.aborted) port1.postMessage('cancel');
        port1.close();
      }
    },
    stop: () => close(new Cancelled()),
  };
}
