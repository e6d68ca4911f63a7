import type { ReactNode } from 'react';
import { useKnowledge } from '../../state/knowledge';
import { Button, Notice, Spinner } from '../kit';

/** A spinner that owns up when the wait is really for the download. */
export function Waiting({ label }: { label: string }): ReactNode {
  const isDownloading = useKnowledge(({ phase }) => phase === 'downloading');
  return <Spinner label={isDownloading ? 'Waiting for the solver to load…' : label} />;
}

export function Failure({ message, onRetry }: { message: string; onRetry(): void }): ReactNode {
  const retry = (
    <Button size="small" onClick={onRetry}>
      Try again
    </Button>
  );
  return (
    <Notice tone="error" action={retry}>
      {message}
    </Notice>
  );
}
