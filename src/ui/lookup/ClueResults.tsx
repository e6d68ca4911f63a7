import { type ReactNode, useCallback } from 'react';
import { getExpertWeights } from '../../state/experts';
import { solver } from '../../state/solver';
import { CandidateList } from '../assistant/CandidateList';
import { Derivations } from '../assistant/Derivations';
import { useRequest } from '../assistant/useRequest';
import { Failure, Waiting } from '../assistant/Waiting';
import { Card, EmptyState, Stack } from '../kit';
import { type Query, TYPING_PAUSE_MS } from './modes';

const LIMIT = 20;

export function ClueResults({ text, pattern }: Query): ReactNode {
  const request = useCallback(
    (signal: AbortSignal) => {
      const search = { clue: text, pattern, limit: LIMIT, weights: getExpertWeights() };
      return solver.run((api, job) => api.searchClue(search, job), { signal });
    },
    [text, pattern],
  );
  const { value: groups, error, pending, retry } = useRequest(request, TYPING_PAUSE_MS);

  if (error) return <Failure message={error} onRetry={retry} />;
  if (!groups) return <Waiting label="Asking the experts…" />;
  if (groups.length === 0) return <EmptyState title="No answer fits">Try a looser pattern.</EmptyState>;
  return (
    <Stack aria-busy={pending}>
      {groups.map(({ length, candidates }) => (
        <Card key={length} title={`${length} letters`}>
          <CandidateList
            label={`Answers of ${length} letters`}
            candidates={candidates}
            evidence="pattern"
            startOpen={groups.length === 1}
            details={(candidate) => <Derivations candidate={candidate} />}
          />
        </Card>
      ))}
    </Stack>
  );
}
