import { lazy, type ReactNode, Suspense } from 'react';
import { hasSolution, titleOf } from '../../puzzle/game';
import type { Puzzle } from '../../puzzle/puzzle';
import { startOver, useGame } from '../../state/game';
import { focusGrid, usePlayView } from '../../state/play-view';
import { Button, Dialog, Muted } from '../kit';
import styles from './Play.module.css';
import { Shortcuts } from './Shortcuts';

const InsightsDialog = lazy(async () => ({
  default: (await import('../assistant/InsightsDialog')).InsightsDialog,
}));

function close(): void {
  usePlayView.setState({ dialog: undefined });
  focusGrid();
}

function restart(): void {
  startOver();
  close();
}

function describeSolution(puzzle: Puzzle): string {
  if (hasSolution(puzzle)) return 'with a solution';
  return puzzle.locked ? 'with a solution that its publisher has locked' : 'without a solution';
}

export function PlayDialogs(): ReactNode {
  const dialog = usePlayView((view) => view.dialog);
  const puzzle = useGame((game) => game.puzzle);
  const restartActions = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button variant="primary" onClick={restart}>
        Start over
      </Button>
    </>
  );
  return (
    <>
      <Dialog
        open={dialog === 'shortcuts'}
        onClose={close}
        returnFocus={focusGrid}
        title="Keyboard shortcuts"
        wide
      >
        <Shortcuts />
      </Dialog>
      <Dialog
        open={dialog === 'about'}
        onClose={close}
        returnFocus={focusGrid}
        title={titleOf(puzzle)}
        description={puzzle.author}
      >
        {puzzle.notes && <p className={styles.notes}>{puzzle.notes}</p>}
        <Muted>
          {puzzle.cols} × {puzzle.rows} squares, {puzzle.entries.length} entries, {describeSolution(puzzle)}.{' '}
          {puzzle.copyright}
        </Muted>
      </Dialog>
      <Dialog
        open={dialog === 'restart'}
        onClose={close}
        returnFocus={focusGrid}
        title="Start over?"
        description="This clears the grid and sets the clock to zero. Undo brings back the letters and the time."
        actions={restartActions}
      />
      <Suspense>{dialog === 'insights' && <InsightsDialog onClose={close} />}</Suspense>
    </>
  );
}
