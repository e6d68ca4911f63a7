import { Pause } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useParams } from 'wouter';
import { alphabetOf } from '../../puzzle/alphabet';
import { clickOn } from '../../puzzle/cursor';
import { type CellId, isOpen } from '../../puzzle/puzzle';
import { tidyAfterSolves } from '../../state/assistant/solve';
import { changeGame, getGame } from '../../state/game';
import { findLatest } from '../../state/library';
import { useOverlay } from '../../state/overlay';
import { setPaused, togglePencil, usePlayView } from '../../state/play-view';
import { goTo, playRoute, ROUTES } from '../../state/routes';
import { press } from '../../state/typing';
import { AssistantPanel } from '../assistant/AssistantPanel';
import { Button, EmptyState } from '../kit';
import { Board } from '../workbench/Board';
import { CarryOn, GameGate } from '../workbench/GameGate';
import { Workbench } from '../workbench/Workbench';
import { Finish } from './Finish';
import { PlayDialogs } from './PlayDialogs';
import { PlayTools } from './PlayTools';

function onCellClick(cell: CellId): void {
  changeGame(({ puzzle, cursor }) =>
    isOpen(puzzle.cells[cell]) ? { cursor: clickOn(puzzle, cursor, cell) } : {},
  );
}

function onKey(key: string, shift: boolean): boolean {
  const game = getGame();
  if (game && alphabetOf(game.puzzle).has(key)) return press(key);
  if (key === '.') togglePencil();
  else if (key === '?') usePlayView.setState({ dialog: 'shortcuts' });
  else return press(key, { shift });
  return true;
}

function PlayBoard(): ReactNode {
  return <Board overlay={useOverlay()} onCellClick={onCellClick} onKey={onKey} />;
}

function PauseCover(): ReactNode {
  const resume = (
    <Button variant="primary" autoFocus onClick={() => setPaused(false)}>
      Resume
    </Button>
  );
  return (
    <EmptyState icon={Pause} title="Paused" action={resume}>
      The puzzle is hidden while the clock is stopped.
    </EmptyState>
  );
}

function Play(): ReactNode {
  const paused = usePlayView((view) => view.paused);
  useEffect(() => tidyAfterSolves, []);
  return (
    <>
      <Workbench
        tools={<PlayTools />}
        board={<PlayBoard />}
        panel={<AssistantPanel />}
        panelName="Assistant"
        cover={paused && <PauseCover />}
      />
      <Finish />
      <PlayDialogs />
    </>
  );
}

async function openLatestGame(signal: AbortSignal): Promise<void> {
  const latest = await findLatest('play');
  if (!signal.aborted) goTo(latest ? playRoute(latest.id) : ROUTES.home, { replace: true });
}

export function PlayView(): ReactNode {
  const { id } = useParams<{ id?: string }>();
  if (!id) return <CarryOn open={openLatestGame} />;
  return (
    <GameGate id={id}>
      <Play />
    </GameGate>
  );
}
