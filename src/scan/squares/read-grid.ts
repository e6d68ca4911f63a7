import type { Job } from '../../common/job';
import { type Cell, type Grid, isOpen } from '../../puzzle/puzzle';
import { closeUp, type GridView, type Mesh, pitchOf, viewThrough } from '../grid/mesh';
import type { Gray } from '../image/gray';
import { bestBy, range, share } from '../stats';
import { withBareBlocks } from './bare-blocks';
import { findBars } from './bars';
import { findBlocks } from './blocks';
import { isNumbered, numberingOf } from './evidence';
import { type Marks, readMarks, readNumber, type TypedMarks } from './marks';
import type { SquareView } from './patch';
import { measureTones } from './tones';

export interface Square extends Cell {
  /** "" when the square is empty, or its writing could not be read. */
  letter: string;
  /** What unreadable writing looks most like. It is offered, never filled in. */
  guess?: string;
  /** The number in its corner, if one could be read. */
  printed?: number;
  doubt?: 'block' | 'letter' | 'number';
}

export interface GridReading extends Grid {
  cells: Square[];
  mesh: Mesh;
  /** Clockwise right angles that would bring the printed numbers upright. */
  turnsToUpright: number;
}

/** A letter is filled in from the first chance, and no longer marked as doubtful from the second. */
const LEGIBLE = 0.75;
const SURE = 0.9;

/** A square as it would look after the picture was turned. */
function squareView(view: GridView, cols: number, id: number, turns = 0): SquareView {
  if (turns === 0) return (u, v) => view((id % cols) + u, Math.floor(id / cols) + v);
  const before = squareView(view, cols, id, turns - 1);
  return (u, v) => before(v, 1 - u);
}

function findTurns(view: GridView, grid: Grid): number {
  const SAMPLES = 90;
  const open = range(grid.cells.length).filter((id) => isOpen(grid.cells[id]));
  const sample = open.filter((_, index) => index % Math.ceil(open.length / SAMPLES) === 0);
  const counts = range(4).map(
    (turns) =>
      sample.filter((id) => readNumber(squareView(view, grid.cols, id, turns)).numbered > 0.9).length,
  );
  const turns = bestBy(range(4), (turns) => counts[turns]) ?? 0;
  return counts[turns] >= Math.max(0.08 * sample.length, 2 * counts[0] + 2) ? turns : 0;
}

function toSquare(cell: Cell, marks: Marks): Square {
  if (!isOpen(cell)) return { ...cell, letter: '' };
  const square: Square = { ...cell, letter: marks.letterChance > LEGIBLE ? marks.letter : '' };
  if (marks.circled) square.circled = true;
  if (marks.number !== undefined) square.printed = marks.number;
  if (marks.letterChance < SURE && marks.empty < 0.5) square.doubt = 'letter';
  if (square.doubt && !square.letter && marks.letterChance > marks.scribbled) square.guess = marks.letter;
  return square;
}

/** Where nearly all that looks like writing is unreadable, it is grain, and the few letters read are chance. */
function withoutChanceLetters(cells: Square[]): Square[] {
  const read = cells.filter(({ letter }) => letter).length;
  const unread = cells.filter(({ letter, doubt }) => !letter && doubt === 'letter').length;
  if (unread < Math.max(3 * read, 0.1 * cells.length)) return cells;
  return cells.map((cell) =>
    cell.letter ? { doubt: 'letter', ...cell, letter: '', guess: cell.letter } : cell,
  );
}

/** Reads every square of a grid, reporting the share that is done. */
export async function readGrid(
  picture: Gray,
  mesh: Mesh,
  job: Job<number>,
  typed: TypedMarks[],
): Promise<GridReading> {
  const { rows, cols } = mesh;
  const view = viewThrough(closeUp(picture, pitchOf(mesh)), mesh);
  const marks: Marks[] = [];
  for (let row = 0; row < rows; row++) {
    job.report(row / rows);
    await job.checkpoint();
    for (let id = row * cols; id < (row + 1) * cols; id++)
      marks.push(readMarks(squareView(view, cols, id), typed[id]));
  }
  const { grid: blocked, doubtful } = findBlocks(mesh, measureTones(view, mesh, marks), marks);
  const grid = findBars(view, withBareBlocks(view, mesh, blocked, marks), marks);
  const starts = numberingOf(grid);
  const numbersFit = isNumbered(marks) && share([...starts.keys()], (id) => marks[id].numbered > 0.5) > 0.7;
  const turnsToUpright =
    numbersFit || typed.some(({ corner, letter }) => corner ?? letter) ? 0 : findTurns(view, grid);
  const cells = grid.cells.map((cell, id): Square => {
    // A number on its side would pass for a letter.
    const isTurned = turnsToUpright > 0 && isOpen(cell);
    const square = toSquare(
      cell,
      isTurned ? readMarks(squareView(view, cols, id, turnsToUpright)) : marks[id],
    );
    if (doubtful.has(id)) return { ...square, doubt: 'block' };
    const isMisnumbered = starts.has(id) ? marks[id].numbered < 0.02 : square.printed !== undefined;
    return numbersFit && isMisnumbered ? { doubt: 'number', ...square } : square;
  });
  return { rows, cols, cells: withoutChanceLetters(cells), mesh, turnsToUpright };
}
