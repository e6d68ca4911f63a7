import type { ReactNode } from 'react';
import { useGameStore } from '../../state/game';
import { AssistantPanel } from '../assistant/AssistantPanel';
import { ExportMenu } from '../export/ExportMenu';
import { Grid } from '../grid/Grid';
import { Page } from '../kit';

export function PlayView(): ReactNode {
  const game = useGameStore((state) => state.game);
  if (!game) return null;
  return (
    <Page title={game.puzzle.title} actions={<ExportMenu />} width="narrow">
      <Grid grid={game.puzzle} letters={game.letters} label="Crossword" />
      <AssistantPanel />
    </Page>
  );
}
