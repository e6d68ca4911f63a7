import { ArrowRight } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { CellId } from '../../puzzle/puzzle';
import { openPuzzle } from '../../state/opening';
import { discardScan } from '../../state/scan/reading';
import { findClues, summarise, toPuzzle, withTyped } from '../../state/scan/review';
import { type ScanPicture, useScan } from '../../state/scan/store';
import { Button, Page } from '../kit';
import { CluesCard } from './CluesCard';
import { PictureCard } from './PictureCard';
import styles from './Scan.module.css';
import { ScanStatus } from './ScanStatus';
import { SquaresCard } from './SquaresCard';

export function Review({ picture }: { picture: ScanPicture }): ReactNode {
  const reading = useScan((state) => state.reading);
  const pictures = useScan((state) => state.pictures);
  const typed = useScan((state) => state.typed);
  const isBusy = useScan((state) => state.progress !== undefined);
  const [chosen, choose] = useState<CellId>(0);
  const selected = reading && chosen < reading.cells.length ? chosen : 0;
  const found = useMemo(() => (reading ? findClues(reading, pictures) : []), [reading, pictures]);
  const clues = useMemo(() => withTyped(found, typed), [found, typed]);
  const puzzle = useMemo(() => reading && toPuzzle(reading, clues), [reading, clues]);

  const open = async (): Promise<void> => {
    if (!reading || !puzzle) return;
    await openPuzzle(puzzle, { letters: reading.cells.map(({ letter }) => letter), seconds: 0 });
    discardScan();
  };
  const actions = (
    <>
      <Button onClick={discardScan}>Start over</Button>
      <Button
        variant="primary"
        icon={ArrowRight}
        disabled={isBusy || clues.length === 0}
        onClick={() => void open()}
      >
        Open in the workbench
      </Button>
    </>
  );
  return (
    <Page title="Check the scan" width="wide" actions={actions}>
      <ScanStatus summary={reading && summarise(reading, clues, pictures.length)} />
      <div className={styles.review}>
        <PictureCard picture={picture} clues={clues} selected={selected} onSelect={choose} />
        {reading && puzzle && (
          <>
            <SquaresCard
              picture={picture}
              reading={reading}
              puzzle={puzzle}
              selected={selected}
              onSelect={choose}
            />
            <CluesCard reading={reading} pictures={pictures} clues={clues} />
          </>
        )}
      </div>
    </Page>
  );
}
