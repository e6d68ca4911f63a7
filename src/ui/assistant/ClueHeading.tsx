import type { ReactNode } from 'react';
import { entryName } from '../../puzzle/entries';
import type { EntryId } from '../../puzzle/puzzle';
import { useGame } from '../../state/game';
import { ClueText } from '../grid/ClueText';
import styles from './Assistant.module.css';

export function ClueHeading({ entry: id }: { entry: EntryId }): ReactNode {
  const entry = useGame(({ puzzle }) => puzzle.entries[id]);
  return (
    <p className={styles.clue}>
      <b>{entryName(entry)}</b> <ClueText entry={entry} />
    </p>
  );
}
