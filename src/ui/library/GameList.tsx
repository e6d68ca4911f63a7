import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { describeAid } from '../../puzzle/aid';
import { titleOf } from '../../puzzle/game';
import { routeOf } from '../../state/library';
import type { Summary } from '../../storage/database';
import { sketchOf } from '../../storage/summary';
import { Thumbnail } from '../grid/Thumbnail';
import { Badge, Progress } from '../kit';
import { formatDate } from '../kit/format-date';
import { formatDuration } from '../kit/format-duration';
import styles from './Library.module.css';

function Standing({ summary: { stage, status, aid, filled } }: { summary: Summary }): ReactNode {
  if (stage === 'draft') return <Badge tone="info">Draft, {Math.floor(filled * 100)}% filled</Badge>;
  if (stage === 'scan') return <Badge tone="info">Scan to check</Badge>;
  if (stage === 'source') return <Badge tone="info">Source in progress</Badge>;
  if (status === 'new') return <Badge>Not started</Badge>;
  if (status === 'mistaken') return <Badge tone="warning">Has a mistake</Badge>;
  if (status === 'started') {
    return (
      <>
        <Progress label="Squares filled" value={filled} /> {Math.floor(filled * 100)}%
      </>
    );
  }
  return (
    <Badge tone={aid ? undefined : 'success'}>
      <Check aria-hidden /> {status === 'solved' ? 'Solved' : 'Filled'} {describeAid(aid)}
    </Badge>
  );
}

interface GameListProps {
  summaries: Summary[];
  label?: string;
  actionsFor?(summary: Summary): ReactNode;
}

export function GameList({ summaries, label = 'Puzzles', actionsFor }: GameListProps): ReactNode {
  return (
    <ul className={styles.list} aria-label={label}>
      {summaries.map((summary) => (
        <li key={summary.id} className={styles.game}>
          <div className={styles.thumbnail}>{summary.pattern && <Thumbnail grid={sketchOf(summary)} />}</div>
          <div className={styles.name}>
            {summary.deletedAt ? (
              <b>{titleOf(summary)}</b>
            ) : (
              <Link href={routeOf(summary)}>{titleOf(summary)}</Link>
            )}
            <p>
              {[`${summary.cols} × ${summary.rows}`, summary.author, formatDate(summary.updatedAt)]
                .filter(Boolean)
                .join(' · ')}
            </p>
          </div>
          <div className={styles.standing}>
            <Standing summary={summary} />
          </div>
          <p className={styles.time}>{summary.seconds > 0 && formatDuration(summary.seconds)}</p>
          {actionsFor && <div className={styles.actions}>{actionsFor(summary)}</div>}
        </li>
      ))}
    </ul>
  );
}
