import { Info, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGame } from '../../state/game';
import { focusGrid, togglePencil, usePlayView } from '../../state/playView';
import { openRebus } from '../../state/typing';
import { ExportMenu } from '../export/ExportMenu';
import { Button, IconButton } from '../kit';
import { UndoRedo, ZoomButton } from '../workbench/CommonTools';
import { useLayout } from '../workbench/useLayout';
import { CheckMenus } from './CheckMenus';
import { MoreMenu } from './MoreMenu';
import { Timer } from './Timer';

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
  if (paused) return <Timer />;
  return (
    <>
      {hasNotes && !compact && (
        <Button variant="quiet" icon={Info} onClick={() => usePlayView.setState({ dialog: 'about' })}>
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
      <ExportMenu />
      <MoreMenu compact={compact} />
    </>
  );
}
