import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type Ref,
  useId,
  useMemo,
} from 'react';
import type { CellId, Grid as GridShape } from '../../puzzle/puzzle';
import { classes } from '../kit/classes';
import type { Decoration } from './decoration';
import styles from './Grid.module.css';
import { GridRow } from './GridRow';
import type { SquareProps } from './Square';

export interface GridProps {
  /** A Puzzle will do. Keep its cell objects between renders: only squares that change are redrawn. */
  grid: GridShape;
  /** The grid's accessible name. */
  label: string;
  letters?: readonly string[];
  selected?: CellId;
  /** The squares of the current entry. */
  entryCells?: readonly CellId[];
  /** It is asked about every square whenever it changes, so a large grid should keep it between renders. */
  decorate?(cell: CellId): Decoration | undefined;
  /** `width` fills the parent's width. `contain` fits both ways, in a positioned parent that has a height. */
  fit?: 'width' | 'contain';
  /** The largest side of a square, in pixels. */
  maxSquare?: number;
  /** The smallest. A grid that then doesn't fit scrolls. */
  minSquare?: number;
  onCellClick?(cell: CellId, event: MouseEvent): void;
  /** Makes the grid focusable. */
  onKeyDown?(event: KeyboardEvent): void;
  describedBy?: string;
  ref?: Ref<HTMLDivElement>;
  /** Drawn over the selected square, such as a rebus field. */
  children?: ReactNode;
}

const PLAIN: Decoration = {};

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export function Grid({
  grid,
  label,
  letters,
  selected,
  entryCells,
  decorate,
  fit = 'width',
  maxSquare = 64,
  minSquare = 8,
  onCellClick,
  onKeyDown,
  describedBy,
  ref,
  children,
}: GridProps): ReactNode {
  const prefix = useId();
  const { rows, cols, cells } = grid;
  const decorations = useMemo(() => cells.map((_, id) => decorate?.(id) ?? PLAIN), [cells, decorate]);
  const inEntry = new Set(entryCells);
  const sizing = { '--rows': rows, '--cols': cols, '--max': `${maxSquare}px`, '--min': `${minSquare}px` };

  const onClick = (event: MouseEvent): void => {
    const id = (event.target as HTMLElement).dataset.cell;
    if (id !== undefined) onCellClick?.(Number(id), event);
  };
  const square = (id: CellId): SquareProps => ({
    idPrefix: prefix,
    id,
    cols,
    cell: cells[id],
    letter: cells[id].given ?? letters?.[id] ?? '',
    selected: id === selected,
    inEntry: inEntry.has(id),
    decoration: decorations[id],
  });

  return (
    <div className={classes(styles.frame, styles[fit])} style={sizing as CSSProperties} data-frame>
      <div className={styles.board}>
        <div
          ref={ref}
          role="grid"
          aria-label={label}
          aria-describedby={describedBy}
          aria-activedescendant={onKeyDown && selected !== undefined ? prefix + selected : undefined}
          tabIndex={onKeyDown && 0}
          className={classes(
            styles.grid,
            cells.every((cell) => cell.kind !== 'void') && styles.framed,
            onCellClick && styles.clickable,
          )}
          onClick={onClick}
          onKeyDown={onKeyDown}
        >
          {range(rows).map((row) => (
            <GridRow key={row} squares={range(cols).map((col) => square(row * cols + col))} />
          ))}
        </div>
        {children && selected !== undefined && (
          <div
            className={styles.over}
            style={{ '--row': Math.floor(selected / cols), '--col': selected % cols } as CSSProperties}
          >
            {children}
          </div>
        )}
      </div>
    </div>
  );
}
