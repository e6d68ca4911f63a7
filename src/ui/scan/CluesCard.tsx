import { Check, ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { entryName } from '../../puzzle/entries';
import { DIRECTIONS } from '../../puzzle/puzzle';
import type { GridReading } from '../../scan/squares/read-grid';
import { scanFiles } from '../../state/scan/reading';
import { clueKey, type ReviewedClue, typeClue } from '../../state/scan/review';
import type { ScanPicture } from '../../state/scan/store';
import { Badge, Card, FileButton, IconButton, Muted, Row, TextArea } from '../kit';
import { PasteClues } from './PasteClues';
import styles from './Scan.module.css';
import { Snippet } from './Snippet';

const DOUBTS = {
  number: 'Its number was unclear',
  text: 'Some words were unclear',
  length: 'Its enumeration didn’t fit',
  'cut off': 'It may be cut off',
};

function ClueRow({ clue, pictures }: { clue: ReviewedClue; pictures: ScanPicture[] }): ReactNode {
  const { slot, text, found, doubt } = clue;
  const name = entryName(slot);
  return (
    <li className={styles.clue}>
      <b aria-hidden>{slot.label}</b>
      <TextArea
        rows={1}
        hideLabel
        label={name}
        value={text}
        placeholder={`Missing (${slot.cells.length} letters)`}
        onChange={({ target }) => typeClue(slot, target.value.replace(/\n/g, ' '))}
      />
      {found?.doubt && (
        <div className={styles.evidence}>
          <Snippet
            picture={pictures[found.picture]}
            box={found.box}
            label="The clue in the picture"
            className={styles.snippet}
          />
          {doubt && <Badge tone="warning">{DOUBTS[doubt]}</Badge>}
          {doubt && (
            <IconButton
              icon={Check}
              size="small"
              label={`Keep ${name} as it is`}
              onClick={() => typeClue(slot, text)}
            />
          )}
        </div>
      )}
    </li>
  );
}

interface CluesCardProps {
  reading: GridReading;
  pictures: ScanPicture[];
  clues: ReviewedClue[];
}

export function CluesCard({ reading, pictures, clues }: CluesCardProps): ReactNode {
  const present = clues.filter(({ text }) => text).length;
  const doubtful = clues.filter(({ doubt }) => doubt).length;
  const sources = (
    <Row>
      <FileButton
        multiple
        size="small"
        accept="image/*"
        icon={ImagePlus}
        onFiles={(files) => void scanFiles(files)}
      >
        Add a picture
      </FileButton>
      <PasteClues reading={reading} />
    </Row>
  );
  return (
    <Card title="Clues" actions={sources} className={styles.clues}>
      <Muted role="status">
        {present} of {clues.length} clues{doubtful > 0 && `, ${doubtful} to check`}.
        {present < clues.length &&
          ' Add the rest from more pictures or as text, or let the solver manage without.'}
      </Muted>
      <div className={styles.lists}>
        {DIRECTIONS.map((list) => (
          <div key={list}>
            <h3>{list}</h3>
            <ul>
              {clues
                .filter(({ slot }) => slot.list === list)
                .map((clue) => (
                  <ClueRow key={clueKey(clue.slot)} clue={clue} pictures={pictures} />
                ))}
            </ul>
          </div>
        ))}
      </div>
    </Card>
  );
}
