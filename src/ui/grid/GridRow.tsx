import { memo, type ReactNode } from 'react';
import { classes } from '../kit/classes';
import styles from './Grid.module.css';
import { isSameSquare, Square, type SquareProps } from './Square';

interface GridRowProps {
  squares: SquareProps[];
}

const isSame = (before: GridRowProps, { squares }: GridRowProps): boolean =>
  before.squares.length === squares.length &&
  squares.every((square, at) => isSameSquare(before.squares[at], square));

/** A key changes a row or two, so React and the browser's painter both skip the others whole. */
export const GridRow = memo(function GridRow({ squares }: GridRowProps): ReactNode {
  const overhangs = squares.some(({ selected, cell }) => selected || cell.barBelow || cell.barRight);
  return (
    <div role="row" className={classes(styles.row, !overhangs && styles.contained)}>
      {squares.map((square) => (
        <Square key={square.id} {...square} />
      ))}
    </div>
  );
}, isSame);
