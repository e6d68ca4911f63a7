// A worker's one engine. Requests take turns with it, because a session's state must hold still during a solve.
import type { Job } from '../../common/job';
import { type Engine, openEngine } from '../../solver/engine';
import { startBundledBackend } from '../matrix-backend';
import { readPack } from '../read-pack';

let opening: Promise<Engine> | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();

/** A failure is forgotten, so that the next request tries the download again. */
export function getEngine(): Promise<Engine> {
  return (opening ??= startBundledBackend()
    .then(() => openEngine(readPack))
    .catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));
}

/** Runs after all earlier requests, unless it was cancelled while it waited. */
export function inTurn<Result>(
  job: Job,
  work: (engine: Engine) => Result | Promise<Result>,
): Promise<Result> {
  const result = lastTurn.then(async () => {
    const engine = await getEngine();
    await job.checkpoint();
    return work(engine);
  });
  lastTurn = result.catch(() => undefined);
  return result;
}

/** Builds the engine's caches, and stands aside whenever a request is waiting. */
export async function warmUp(job: Job): Promise<void> {
  async function checkpoint(): Promise<void> {
    let awaited: Promise<unknown>;
    do {
      await (awaited = lastTurn);
      await job.checkpoint();
    } while (awaited !== lastTurn);
  }
  const engine = await getEngine();
  await checkpoint();
  await engine.warmUp({ ...job, checkpoint });
}
