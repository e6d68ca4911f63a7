import { useEffect, useState } from 'react';
import { messageOf } from '../../common/errors';
import { isCancelled } from '../../common/job';

/** Lets a burst of typing end before the worker is asked. */
const SETTLE_MS = 120;

/** May call `show` with partial results before it resolves. */
export type Query<Value> = (signal: AbortSignal, show: (partial: Value) => void) => Promise<Value>;

export interface QueryState<Value> {
  value?: Value;
  error?: string;
  /** The value answers an earlier query. */
  stale: boolean;
  done: boolean;
}

/** Runs a memoised query, and cancels it when it changes. Without one, the last value stays. */
export function useWorkerQuery<Value>(query: Query<Value> | undefined): QueryState<Value> {
  const [state, setState] = useState<Omit<QueryState<Value>, 'stale'> & { query?: Query<Value> }>({
    done: false,
  });
  useEffect(() => {
    if (!query) return;
    const controller = new AbortController();
    const show = (value: Value, done = false): void => {
      if (!controller.signal.aborted) setState({ query, value, done });
    };
    const timer = setTimeout(() => {
      query(controller.signal, show).then(
        (value) => show(value, true),
        (error: unknown) => isCancelled(error) || setState({ query, error: messageOf(error), done: true }),
      );
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [query]);
  return { ...state, stale: state.query !== query };
}
