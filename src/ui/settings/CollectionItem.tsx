import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { SKIP_REASONS, type SkipReason } from '../../formats/clue-list/rows';
import { removeCollection } from '../../state/sources';
import type { CollectionRecord, ImportReport } from '../../storage/clue-library';
import { Button, Dialog, IconButton, Muted } from '../kit';
import { formatDate } from '../kit/format-date';
import styles from './ClueLibrary.module.css';

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

function LeftOut({ skipped, failedFiles, failures }: ImportReport): ReactNode {
  const reasons = Object.entries(skipped);
  const rows = reasons.reduce((sum, [, { count }]) => sum + count, 0);
  const summary = [
    rows > 0 && `${counted(rows, 'row')} skipped`,
    failedFiles > 0 && `${counted(failedFiles, 'file')} with errors`,
  ];
  if (!summary.some(Boolean)) return null;
  return (
    <details className={styles.leftOut}>
      <summary>{summary.filter(Boolean).join(', ')}</summary>
      <ul>
        {reasons.map(([reason, { count, firstAt }]) => (
          <li key={reason}>
            {counted(count, 'row')} with {SKIP_REASONS[reason as SkipReason]} ({count > 1 && 'first in '}
            {firstAt})
          </li>
        ))}
        {failures.map(({ name, message }, at) => (
          <li key={at}>
            {name}: {message}
          </li>
        ))}
        {failedFiles > failures.length && <li>And {counted(failedFiles - failures.length, 'more file')}.</li>}
      </ul>
    </details>
  );
}

export function CollectionItem({ collection }: { collection: CollectionRecord }): ReactNode {
  const { id, name, rows, importedAt } = collection;
  const [isAsking, setAsking] = useState(false);
  return (
    <li className={styles.item}>
      <div>
        <p className={styles.name}>{name}</p>
        <Muted>
          {counted(rows, 'clue')} · imported {formatDate(importedAt)}
        </Muted>
        <LeftOut {...collection} />
      </div>
      <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => setAsking(true)} />
      <Dialog
        open={isAsking}
        onClose={() => setAsking(false)}
        title={`Remove ${counted(rows, 'clue')}?`}
        description="To have them back, you would import the same files again."
        actions={
          <>
            <Button onClick={() => setAsking(false)}>Keep</Button>
            <Button variant="danger" onClick={() => void removeCollection(id)}>
              Remove
            </Button>
          </>
        }
      />
    </li>
  );
}
