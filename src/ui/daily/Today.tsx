import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { DAILY_KINDS, nameOfDay } from '../../construct/compose/calendar';
import { useDaily } from '../../state/daily';
import { ROUTES } from '../../state/routes';
import { Badge, Muted, Row } from '../kit';
import { KnowledgeStatus } from '../knowledge/KnowledgeStatus';
import styles from './Daily.module.css';
import { DailyButton } from './DailyButton';
import { useToday } from './use-today';

/** Shows the download that the first test solve needs, and nothing before that. */
export function DailyDownload(): ReactNode {
  return useDaily(({ stage }) => stage === 'testing') && <KnowledgeStatus />;
}

export function Today(): ReactNode {
  const { today, streak = 0 } = useToday();
  return (
    <>
      <Row gap={3} align="baseline">
        <h2>Today’s puzzles</h2>
        <Muted>{nameOfDay(today)}</Muted>
        {streak > 0 && <Badge tone="success">{streak}-day streak</Badge>}
      </Row>
      <div className={styles.today}>
        {DAILY_KINDS.map(({ size, name }) => (
          <DailyButton key={size} day={today} size={size} className={styles.card}>
            <strong>{name}</strong>{' '}
            <span>
              {size} × {size}
            </span>
          </DailyButton>
        ))}
      </div>
      <DailyDownload />
      <Muted>
        Machine-made on this device, and the same for everyone. The first one downloads the solver, which
        tests each. <Link href={ROUTES.library}>Earlier days</Link> are in the library.
      </Muted>
    </>
  );
}
