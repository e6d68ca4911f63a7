import type { ReactNode } from 'react';
import { makePuzzle } from '../../puzzle/numbering';
import { Grid } from '../grid/Grid';
import styles from './Home.module.css';

/** Capitals are written in, small letters are the solver's suggestions, and dots are outside the shape. */
const ROWS = ['.C...h.', '.L...i.', '.U...n.', 'SECRETS', '.S...s.'];
const marks = [...ROWS.join('')];
const cols = ROWS[0].length;
const puzzle = makePuzzle({
  rows: ROWS.length,
  cols,
  cells: marks.map((mark) => ({ kind: mark === '.' ? 'void' : 'open' })),
});
const letters = marks.map((mark) => (/[A-Z]/.test(mark) ? mark : ''));
const [{ cells: lit }] = puzzle.entries;

export function Motif(): ReactNode {
  return (
    <div className={styles.motif} aria-hidden>
      <Grid
        grid={puzzle}
        label="Decoration"
        letters={letters}
        entryCells={lit}
        selected={lit[5]}
        decorate={(cell) => ({ ghost: marks[cell].toUpperCase() })}
      />
    </div>
  );
}
