import { type CSSProperties, memo, type ReactNode } from 'react';
import { splitLetters } from '../../puzzle/alphabet';
import { type Cell, type CellId, isOpen } from '../../puzzle/puzzle';
import { classes } from '../kit/classes';
import { Belief, describeBelief } from './Belief';
import { type Decoration, isSameDecoration } from './decoration';
import styles from './Square.module.css';

export interface SquareProps {
  idPrefix: string;
  id: CellId;
  cols: number;
  cell: Cell;
  letter: string;
  selected: boolean;
  inEntry: boolean;
  decoration: Decoration;
}

export const isSameSquare = (a: SquareProps, b: SquareProps): boolean =>
  a.letter === b.letter &&
  a.selected === b.selected &&
  a.inEntry === b.inEntry &&
  a.cell === b.cell &&
  a.id === b.id &&
  a.cols === b.cols &&
  isSameDecoration(a.decoration, b.decoration);

/** From this heat on a square also gets a dot, so that the tint is not the only sign. */
const NOTABLE_HEAT = 0.4;
/** A rebus longer than this wraps onto more lines. */
const LETTERS_PER_LINE = 4;

function describe({ id, cols, cell, letter, decoration }: SquareProps): string {
  const { ghost, heat = 0 } = decoration;
  const place = `Row ${Math.floor(id / cols) + 1}, column ${(id % cols) + 1}`;
  if (!isOpen(cell)) return `${place}, ${cell.kind}`;
  const parts = [
    place,
    cell.label && `number ${cell.label}`,
    letter || (ghost ? `empty, suggested ${ghost}` : 'empty'),
    describeBelief(decoration),
    cell.given && 'given',
    cell.circled && 'circled',
    cell.shaded && 'shaded',
    heat >= NOTABLE_HEAT && 'unsure',
    ...(['pencilled', 'autofilled', 'theme', 'wrong', 'revealed', 'confirmed', 'doubted'] as const).filter(
      (mark) => decoration[mark],
    ),
    decoration.description,
  ];
  return parts.filter(Boolean).join(', ');
}

function rebusSize(text: string): CSSProperties | undefined {
  const { length } = text.length < 2 ? text : splitLetters(text);
  if (length < 2) return undefined;
  const perLine = Math.max(Math.min(length, LETTERS_PER_LINE), Math.ceil(Math.sqrt(length * 2)));
  return { fontSize: `${Math.min(0.46, 1.2 / perLine)}em` };
}

/** The classes of the shapes that are drawn over a square. */
function marksOn({ cell, decoration }: SquareProps): string[] {
  const { heat = 0, wrong, revealed, confirmed, queried, doubted } = decoration;
  const { circled: circle, barRight, barBelow } = cell;
  const unsure = heat >= NOTABLE_HEAT;
  return Object.entries({
    circle,
    barRight,
    barBelow,
    unsure,
    wrong,
    revealed,
    tick: confirmed,
    queried,
    doubted,
  })
    .filter(([, isDrawn]) => isDrawn)
    .map(([mark]) => mark);
}

export const Square = memo(function Square(props: SquareProps): ReactNode {
  const { cell, letter, decoration } = props;
  const { heat = 0 } = decoration;
  const text = isOpen(cell) ? letter || decoration.ghost : cell.given;
  const rebus = text ? rebusSize(text) : undefined;
  const marks = marksOn(props);
  return (
    <div
      id={props.idPrefix + props.id}
      role="gridcell"
      aria-label={describe(props)}
      aria-selected={props.selected}
      data-cell={props.id}
      className={classes(
        styles.square,
        styles[cell.kind],
        Boolean(marks.length > 0 || decoration.believed || rebus) && styles.marked,
        cell.shaded && styles.shaded,
        decoration.theme && styles.theme,
        heat > 0 && styles.heated,
        props.inEntry && styles.inEntry,
        decoration.highlighted && styles.highlighted,
        props.selected && styles.selected,
      )}
      style={heat > 0 ? ({ '--heat': `${Math.round(heat * 100)}%` } as CSSProperties) : undefined}
    >
      {cell.label && <span className={styles.label}>{cell.label}</span>}
      {text && (
        <span
          className={classes(
            styles.letter,
            rebus && styles.rebus,
            !letter && styles.ghost,
            decoration.pencilled && styles.pencilled,
            decoration.autofilled && styles.autofilled,
            decoration.confirmed && styles.confirmed,
            Boolean(cell.given ?? decoration.theme) && styles.given,
          )}
          style={rebus}
        >
          {text}
        </span>
      )}
      {decoration.believed && <Belief {...decoration} />}
      {marks.map((mark) => (
        <span key={mark} className={classes(styles.mark, styles[mark])} />
      ))}
    </div>
  );
}, isSameSquare);
