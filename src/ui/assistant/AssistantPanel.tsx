import { type ReactNode, useDeferredValue, useEffect } from 'react';
import { showTab, usePanel } from '../../state/assistant/panel';
import { useSubject } from '../../state/assistant/subject';
import { selectClue, useGame } from '../../state/game';
import { selectHasSolver, useKnowledge } from '../../state/knowledge';
import { usePlayView } from '../../state/play-view';
import { prepareSolver } from '../../state/solver';
import { solver } from '../../workers/solver/client';
import { EmptyState, Stack, Tabs } from '../kit';
import { useLayout } from '../workbench/use-layout';
import styles from './AssistantPanel.module.css';
import { CandidatesTab } from './CandidatesTab';
import { HintsTab } from './HintsTab';
import { SolveControls } from './SolveControls';
import { StepsTab } from './steps/StepsTab';
import { ThemeLadder } from './ThemeLadder';
import { WhereNext } from './WhereNext';

/** Only this follows the cursor, so that moving it redraws no more than the open tab. */
function ForCurrentClue({ tab: Tab }: { tab: typeof HintsTab }): ReactNode {
  // The grid and the clue are painted first.
  const entry = useDeferredValue(useGame(selectClue));
  if (entry === undefined)
    return <EmptyState title="No clue here">Choose a square that is part of an answer.</EmptyState>;
  return <Tab key={entry} entry={entry} />;
}

export function AssistantPanel(): ReactNode {
  const tab = usePanel((panel) => panel.tab);
  const isWide = useLayout() === 'wide';
  const subject = useSubject(({ key }) => key);
  const hasKnowledge = useKnowledge(selectHasSolver);
  const isInView = usePlayView(({ tray }) => isWide || tray === 'assistant');

  // Someone who only plays on a phone never pays the solver's memory.
  useEffect(() => {
    if (!isInView) return;
    if (hasKnowledge) void prepareSolver();
    return solver.hold();
  }, [isInView, hasKnowledge, subject]);

  const hints = (
    <Stack>
      <ForCurrentClue tab={HintsTab} />
      <hr className={styles.rule} />
      <WhereNext />
      <ThemeLadder />
    </Stack>
  );
  // A tray has no room for the solver's controls under every tab, so there they head the last one.
  const steps = (
    <Stack gap={3}>
      {!isWide && <SolveControls />}
      <StepsTab />
    </Stack>
  );
  return (
    <div key={subject} className={styles.panel}>
      <Tabs
        label="Assistant"
        className={styles.tabs}
        value={tab}
        onChange={showTab}
        tabs={[
          { value: 'hints', label: 'Hints', content: hints },
          { value: 'candidates', label: 'Candidates', content: <ForCurrentClue tab={CandidatesTab} /> },
          { value: 'steps', label: isWide ? 'Steps' : 'Solve', content: steps },
        ]}
      />
      {isWide && (
        <div className={styles.foot}>
          <SolveControls />
        </div>
      )}
    </div>
  );
}
