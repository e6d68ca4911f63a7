import { Globe } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { solverSettings } from '../../state/solver';
import { useOnlineSearch } from '../../state/sources';
import { solver } from '../../workers/solver/client';
import { CandidateList } from '../assistant/CandidateList';
import { Derivations } from '../assistant/Derivations';
import { Reason } from '../assistant/Reason';
import { useRequest } from '../assistant/use-request';
import { Failure, Waiting } from '../assistant/Waiting';
import { Button, Card, EmptyState, Stack } from '../kit';
import { type Query, TYPING_PAUSE_MS } from './modes';

const LIMIT = 20;

export function ClueResults({ text, pattern }: Query): ReactNode {
  const mayGoOnline = useOnlineSearch();
  // A clue goes online only when asked, and not at every key.
  const [askedOnline, setAskedOnline] = useState<string>();
  const online = askedOnline === text;
  const request = useCallback(
    async (signal: AbortSignal) => {
      const search = { clue: text, pattern, limit: LIMIT, settings: await solverSettings({ online }) };
      return solver.run((api, job) => api.searchClue(search, job), { signal });
    },
    [text, pattern, online],
  );
  const { value: groups, error, pending, retry } = useRequest(request, TYPING_PAUSE_MS);

  if (error) return <Failure message={error} onRetry={retry} />;
  if (!groups) return <Waiting label="Asking the experts…" />;
  if (groups.length === 0) return <EmptyState title="No answer fits">Try a looser pattern.</EmptyState>;
  return (
    <Stack aria-busy={pending}>
      {online && pending && <Waiting label="Searching online…" />}
      {mayGoOnline && !online && (
        <Button icon={Globe} onClick={() => setAskedOnline(text)}>
          Ask Wikipedia and Wikidata too
        </Button>
      )}
      {groups.map(({ length, candidates }) => (
        <Card key={length} title={`${length} letters`}>
          <CandidateList
            label={`Answers of ${length} letters`}
            candidates={candidates}
            evidence={pattern.trim() ? 'pattern' : undefined}
            startOpen={groups.length === 1}
            details={(candidate) => (
              <Stack gap={2}>
                {candidate.reason && <Reason reason={candidate.reason} />}
                <Derivations candidate={candidate} />
              </Stack>
            )}
          />
        </Card>
      ))}
    </Stack>
  );
}
