import { useMemo } from 'react';
import { problemOf } from '../../construct/draft/draft';
import type { FillProblem } from '../../construct/fill/problem';
import type { WordChoice } from '../../construct/words/library';
import { useDraft } from '../../state/construct/draft';
import { useFill } from '../../state/construct/fill';
import { prepareWords, useFillSettings, useImportedLists } from '../../state/construct/words';
import type { JobOptions } from '../../workers/client';
import { type Query, type QueryState, useWorkerQuery } from './useWorkerQuery';

export type WordQuery<Value> = (
  problem: FillProblem,
  words: WordChoice,
  options: JobOptions<Value>,
) => Promise<Value>;

/** Asks again whenever the grid or the word lists change, but leaves the worker to autofill while that runs. */
export function useWordQuery<Value>(ask: WordQuery<Value>): QueryState<Value> {
  const { rows, cols, squares } = useDraft();
  const settings = useFillSettings();
  const lists = useImportedLists();
  const isFilling = useFill((state) => state.running !== undefined);
  const query = useMemo((): Query<Value> => {
    const problem = { ...problemOf({ rows, cols, squares }), banned: settings.banned };
    return async (signal, onProgress) => ask(problem, await prepareWords(), { signal, onProgress });
    // eslint-disable-next-line react-hooks/exhaustive-deps -- `prepareWords` reads the lists.
  }, [ask, rows, cols, squares, settings, lists]);
  return useWorkerQuery(isFilling ? undefined : query);
}
