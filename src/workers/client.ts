import { type Remote, wrap } from 'comlink';
import { Cancelled, type Job } from '../common/job';
import { JobTicket, type LifeSign } from './job';

/** A worker that has had no call and no hold for this long is ended, which gives all its memory back. */
export const IDLE_MS = 30_000;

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
  /** Keeps an idle worker, and what it has loaded, until the function that this gives is called. It starts none. */
  hold(): () => void;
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

/** Starts its worker on the first call, and again on the first call after that worker has died or been ended. */
export function makeWorkerClient<Api>(spawn: () => Worker, onEnd?: () => void): WorkerClient<Api> {
  let current: Connection<Api> | undefined;
  let holds = 0;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  function close(reason: Error): void {
    if (!current) return;
    current.worker.terminate();
    current.pending.forEach((reject) => reject(reason));
    current = undefined;
    onEnd?.();
  }

  const stop = (): void => close(new Cancelled());

  function hold(): () => void {
    holds++;
    clearTimeout(idleTimer);
    return () => {
      if (--holds === 0 && current) idleTimer = setTimeout(stop, IDLE_MS);
    };
  }

  function connect(): Connection<Api> {
    const worker = spawn();
    watchForDeath(worker, () => {
      if (current?.worker === worker) close(new WorkerDied());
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
    const release = hold();
    pending.add(fail);
    signal?.addEventListener('abort', cancel);
    try {
      return await Promise.race([failure, use(api)]);
    } finally {
      release();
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
    hold,
    stop,
  };
}
