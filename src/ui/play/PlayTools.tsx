import { Info, Pencil } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { MACHINE_AUTHOR } from '../../construct/machine-author';
import { getGame, useGame } from '../../state/game';
import { focusGrid, togglePencil, usePlayView } from '../../state/play-view';
import { notifyWhileHere } from '../../state/toasts';
import { openRebus } from '../../state/typing';
import { ExportMenu } from '../export/ExportMenu';
import { Button, IconButton } from '../kit';
import { UndoRedo, ZoomButton } from '../workbench/CommonTools';
import { useLayout } from '../workbench/use-layout';
import { CheckMenus } from './CheckMenus';
import { MoreMenu } from './MoreMenu';
import { Timer } from './Timer';

const showNotes = (): void => usePlayView.setState({ dialog: 'about' });

function PencilButton(): ReactNode {
  const pencil = usePlayView((view) => view.pencil);
  const toggle = (): void => {
    togglePencil();
    focusGrid();
  };
  return <IconButton icon={Pencil} label="Pencil" aria-pressed={pencil} onClick={toggle} />;
}

export function PlayTools(): ReactNode {
  const compact = useLayout() !== 'wide';
  const paused = usePlayView((view) => view.paused);
  const hasNotes = useGame(({ puzzle }) => puzzle.notes !== '');
  // Notes may hold a puzzle's rules, and a narrow toolbar has no room for their button.
  useEffect(() => {
    const game = getGame();
    const isUntouched = game?.history.moves.length === 0;
    // Ours only say how the puzzle was made, which is not worth covering the menu for every day.
    if (!hasNotes || !compact || !isUntouched || game.puzzle.author === MACHINE_AUTHOR) return;
    return notifyWhileHere({ message: 'This puzzle has notes.', action: { label: 'Read', run: showNotes } });
  }, [hasNotes, compact]);
  if (paused) return <Timer />;
  return (
    <>
      {hasNotes && !compact && (
        <Button variant="quiet" icon={Info} onClick={showNotes}>
          Notes
        </Button>
      )}
      <Timer />
      {!compact && <UndoRedo />}
      <PencilButton />
      <ZoomButton />
      {!compact && (
        <Button variant="quiet" onClick={openRebus}>
          Rebus
        </Button>
      )}
      <CheckMenus compact={compact} />
      <ExportMenu inMenu={compact ? (items) => <MoreMenu exports={items} /> : undefined} />
      {!compact && <MoreMenu />}
    </>
  );
}
