// Requests take turns with the engine, because a session's state must hold still during a solve.
import type { Job } from '../../common/job';
import { once } from '../../common/once';
import { type Engine, openEngine } from '../../solver/engine';
import { locateBundledBackend } from '../matrix-backend';
import { readPack } from '../read-pack';
import { putOffTidying, tidyAfterRest } from './tidying';

locateBundledBackend();

/** The solver worker's one engine. */
export const getEngine = once(() => openEngine(readPack));

let lastTurn: Promise<unknown> = Promise.resolve();

/** Runs after all earlier requests, unless it was cancelled while it waited. */
export function inTurn<Result>(
  job: Job,
  work: (engine: Engine) => Result | Promise<Result>,
): Promise<Result> {
  const result = lastTurn.then(async () => {
    putOffTidying();
    const engine = await getEngine();
    await job.checkpoint();
    return work(engine);
  });
  lastTurn = result.then(tidyAfterRest, tidyAfterRest);
  return result;
}

/** Stands aside, at each checkpoint, for any request that is waiting. */
export async function inIdleTime(job: Job, work: (engine: Engine, job: Job) => Promise<void>): Promise<void> {
  async function checkpoint(): Promise<void> {
    let awaited: Promise<unknown>;
    do {
      await (awaited = lastTurn);
      await job.checkpoint();
    } while (awaited !== lastTurn);
  }
  const engine = await getEngine();
  await checkpoint();
  await work(engine, { ...job, checkpoint });
}
