import type { ExpertWeights } from '../../experts/catalog';
import type { Engine, Session } from '../../solver/engine';
import type { SolverInput } from '../../solver/input';
import { partner } from './partner';

/** All that the worker needs for a request, so that a fresh worker can take over from one that died. */
export interface Assignment {
  /** The same for as long as the clues and the settings are, so that they are read once. A one-off has none. */
  key?: number;
  input: SolverInput;
  weights: ExpertWeights;
}

/** A session holds scores for every answer of every entry, so only the latest is kept. */
let latest: { key: number; session: Session } | undefined;

export async function sessionFor(engine: Engine, { key, input, weights }: Assignment): Promise<Session> {
  const open = (): Promise<Session> => engine.open(input, { weights, partner });
  if (key === undefined) return open();
  if (latest?.key !== key) {
    latest = undefined;
    latest = { key, session: await open() };
  }
  latest.session.update(input);
  return latest.session;
}
