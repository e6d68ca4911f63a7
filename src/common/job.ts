/** How a long computation talks to its host. The engine has no clock or event loop of its own. */
export interface Job<Progress = never> {
  /** Milliseconds since the job began. */
  elapsed(): number;
  report(progress: Progress): void;
  /** Lets the host breathe. Rejects with `Cancelled` once the job has been cancelled. */
  checkpoint(): Promise<void>;
}

export class Cancelled extends Error {
  override name = 'Cancelled';
}

/** Goes by name, because an error loses its class on the way out of a worker. */
export const isCancelled = (error: unknown): boolean => error instanceof Error && error.name === 'Cancelled';

/** A job that nobody watches or cancels, timed by the host's clock. */
export function unattendedJob<Progress>(now: () => number): Job<Progress> {
  const start = now();
  return { elapsed: () => now() - start, report: () => undefined, checkpoint: () => Promise.resolve() };
}

/** The same job, for a part of the work whose progress would mislead. */
export function unreported<Progress>(job: Job<Progress>): Job<Progress> {
  return { elapsed: () => job.elapsed(), report: () => undefined, checkpoint: () => job.checkpoint() };
}
