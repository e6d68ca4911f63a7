import { CircleAlert } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { messageOf } from '../../common/errors';
import { Button, EmptyState, Row, Spinner } from '../kit';
import styles from './Shell.module.css';

function Failure({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  const actions = (
    <Row>
      <Button onClick={resetErrorBoundary}>Try again</Button>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Row>
  );
  return (
    <div role="alert">
      <EmptyState icon={CircleAlert} title="This part of Crosslight failed" action={actions}>
        <p>Your puzzles are safe, and the rest still works.</p>
        <p>{messageOf(error)}</p>
      </EmptyState>
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <div className={styles.loading}>
      <Spinner label="Loading…" />
    </div>
  );
}

/** Keeps one part's loading, or its failure, from taking the page with it. */
export function ViewBoundary({ children }: { children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary FallbackComponent={Failure}>
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </ErrorBoundary>
  );
}
