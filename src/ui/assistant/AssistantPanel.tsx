import { type ReactNode, useEffect } from 'react';
import { showTab, usePanel } from '../../state/assistant/panel';
import { useSubject } from '../../state/assistant/subject';
import { selectClue, useGame } from '../../state/game';
import { useKnowledge } from '../../state/knowledge';
import { prepareSolver } from '../../state/solver';
import { EmptyState, Stack, Tabs } from '../kit';
import styles from './Assistant.module.css';
import { CandidatesTab } from './CandidatesTab';
import { HintsTab } from './HintsTab';
import { SolveControls } from './SolveControls';
import { StepsTab } from './StepsTab';
import { WhereNext } from './WhereNext';

/** Only this follows the cursor, so that moving it redraws no more than the open tab. */
function ForCurrentClue({ tab: Tab }: { tab: typeof HintsTab }): ReactNode {
  const entry = useGame(selectClue);
  if (entry === undefined)
    return <EmptyState title="No clue here">Choose a square that is part of an answer.</EmptyState>;
  return <Tab key={entry} entry={entry} />;
}

export function AssistantPanel(): ReactNode {
  const tab = usePanel((panel) => panel.tab);
  const subject = useSubject(({ key }) => key);
  const hasKnowledge = useKnowledge(({ phase }) => phase === 'ready');

  useEffect(() => {
    if (hasKnowledge) void prepareSolver();
  }, [hasKnowledge, subject]);

  const hints = (
    <Stack>
      <ForCurrentClue tab={HintsTab} />
      <hr className={styles.rule} />
      <WhereNext />
    </Stack>
  );
  return (
    <Stack key={subject} gap={3}>
      <SolveControls />
      <Tabs
        label="Assistant"
        value={tab}
        onChange={showTab}
        tabs={[
          { value: 'hints', label: 'Hints', content: hints },
          { value: 'candidates', label: 'Candidates', content: <ForCurrentClue tab={CandidatesTab} /> },
          { value: 'steps', label: 'Steps', content: <StepsTab /> },
        ]}
      />
    </Stack>
  );
}
