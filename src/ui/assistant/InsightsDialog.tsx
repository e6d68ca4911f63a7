import { type ReactNode, useCallback } from 'react';
import { makeInsights } from '../../assist/review/insights';
import { countOf } from '../../assist/review/wording';
import { useSolve } from '../../state/assistant/solve';
import { askSolver } from '../../state/assistant/subject';
import { useGame } from '../../state/game';
import { focusGrid } from '../../state/play-view';
import { Dialog, Tabs } from '../kit';
import { ClueTable, ExpertTable } from './InsightTables';
import { useRequest } from './use-request';
import { Failure, Waiting } from './Waiting';

export function InsightsDialog({ onClose }: { onClose(): void }): ReactNode {
  const puzzle = useGame((game) => game.puzzle);
  const solved = useSolve((state) => state.solved);
  const request = useCallback(
    async (signal: AbortSignal) => {
      const proposals = await askSolver({}, (api, assignment, job) => api.expertAnswers(assignment, job), {
        signal,
      });
      return makeInsights(puzzle, solved?.result.letters ?? [], proposals, solved?.timeline.trace.given);
    },
    [puzzle, solved],
  );
  const { value: insights, error, retry } = useRequest(request);

  if (!insights) {
    return (
      <Dialog open wide title="Insights" onClose={onClose} returnFocus={focusGrid}>
        {error ? <Failure message={error} onRetry={retry} /> : <Waiting label="Asking each expert…" />}
      </Dialog>
    );
  }
  const { clues, misses, experts } = insights;
  const own = clues.filter(({ isUsers }) => !isUsers).length;
  const kept = solved?.timeline.trace.given.filter((text, cell) => text && !puzzle.cells[cell].given).length;
  const help = kept ? `, keeping ${countOf(kept, 'letter')} of yours` : '';
  const others =
    own < clues.length ? ` That leaves out ${clues.length - own} that your letters filled or got wrong.` : '';
  const score = `The solver got ${own - misses.length} of ${countOf(own, 'answer')} right${help}.${others}`;
  const missTable =
    misses.length > 0 ? <ClueTable clues={misses} puzzle={puzzle} /> : <p>It missed nothing.</p>;
  return (
    <Dialog open wide title="Insights" description={score} onClose={onClose} returnFocus={focusGrid}>
      <Tabs
        label="Insights"
        tabs={[
          {
            value: 'experts',
            label: 'Experts',
            content: <ExpertTable experts={experts} clueCount={clues.length} />,
          },
          { value: 'misses', label: `Misses (${misses.length})`, content: missTable },
          { value: 'clues', label: 'Every clue', content: <ClueTable clues={clues} puzzle={puzzle} /> },
        ]}
      />
    </Dialog>
  );
}
