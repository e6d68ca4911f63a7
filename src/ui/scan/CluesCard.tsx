import { Check, ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { entryName } from '../../puzzle/entries';
import { DIRECTIONS } from '../../puzzle/puzzle';
import { clueKey, type ReviewedClue } from '../../scan/review-clues';
import { play } from '../../state/game';
import { addCluePictures } from '../../state/scan/reading';
import { confirmClue } from '../../state/scan/review';
import type { ScanPicture } from '../../state/scan/store';
import { Badge, Button, Card, FileButton, Muted, Row, TextArea } from '../kit';
import { AddedPictures, SCANNABLE } from './AddedPictures';
import { PasteClues } from './PasteClues';
import styles from './Scan.module.css';
import { Snippet } from './Snippet';

const DOUBTS = {
  number: 'Its number was unclear',
  text: 'Some words were unclear',
  length: 'Its enumeration didn’t fit',
  foreign: 'It may be another puzzle’s',
  'cut off': 'It may be cut off',
};

function ClueRow({ clue, pictures }: { clue: ReviewedClue; pictures: ScanPicture[] }): ReactNode {
  const { slot, entry, text, found, doubt } = clue;
  const name = entryName(slot);
  return (
    <li className={styles.clue}>
      <b aria-hidden>{slot.label}</b>
      <TextArea
        grows
        hideLabel
        label={name}
        value={text}
        placeholder={`Missing (${slot.cells.length} letters)`}
        onChange={({ target }) => play({ type: 'clue', entry, clue: target.value.replace(/\n/g, ' ') })}
      />
      {found && (doubt ?? found.doubt) && (
        <div className={styles.evidence}>
          <Snippet
            picture={pictures[found.picture]}
            box={found.box}
            label="The clue in the picture"
            className={styles.snippet}
          />
          {doubt && (
            <Row>
              <Badge tone="warning">{DOUBTS[doubt]}</Badge>
              <Button
                icon={Check}
                size="small"
                aria-label={`Keep ${name} as it is`}
                onClick={() => confirmClue(clue)}
              >
                Keep
              </Button>
            </Row>
          )}
        </div>
      )}
    </li>
  );
}

interface CluesCardProps {
  pictures: ScanPicture[];
  clues: ReviewedClue[];
}

export function CluesCard({ pictures, clues }: CluesCardProps): ReactNode {
  const present = clues.filter(({ text }) => text).length;
  const doubtful = clues.filter(({ doubt }) => doubt).length;
  const sources = (
    <Row>
      <FileButton
        multiple
        size="small"
        accept={SCANNABLE}
        icon={ImagePlus}
        onFiles={(files) => void addCluePictures(files)}
      >
        Add a picture
      </FileButton>
      <PasteClues />
    </Row>
  );
  return (
    <Card title="Clues" actions={sources} className={styles.clues}>
      <Muted role="status">
        {present} of {clues.length} clues{doubtful > 0 && `, ${doubtful} to check`}.
        {present < clues.length &&
          ' Add the rest from more pictures or as text, or let the solver manage without.'}
      </Muted>
      <AddedPictures pictures={pictures} clues={clues} />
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
