import type { ReactNode } from 'react';
import { saveNow, useSaveProblem } from '../../state/autosave';
import { Button, Notice } from '../kit';

export function SaveProblem(): ReactNode {
  const problem = useSaveProblem((state) => state.problem);
  if (!problem) return null;
  return (
    <Notice
      tone="error"
      action={
        <Button size="small" onClick={() => void saveNow()}>
          Try again
        </Button>
      }
    >
      <strong>Your work is not being saved.</strong> {problem} You can carry on in this tab, and export the
      puzzle to keep it.
    </Notice>
  );
}
