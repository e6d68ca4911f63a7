import { referencesIn } from '../../../src/puzzle/entries';
import { makePuzzle } from '../../../src/puzzle/numbering';
import type { Cell, CellId, Entry } from '../../../src/puzzle/puzzle';
import type { SolvedPuzzle } from '../../puzzle-sets';

/** A clue whose mentions of other entries follow their new numbers. */
function renumber(clue: string, entries: Entry[], labelAt: (cell: CellId) => string | undefined): string {
  const named = referencesIn(clue, entries).map((id) => entries[id]);
  return clue.replace(/\d+/g, (label) => {
    const entry = named.find((other) => other.label === label);
    return (entry && labelAt(entry.cells[0])) ?? label;
  });
}

/** Puzzles of one size as one grid, `across` to a row. Bars along the seams keep their answers apart. */
export function tile(puzzles: SolvedPuzzle[], across: number): SolvedPuzzle {
  const [{ rows, cols }] = puzzles;
  const width = cols * across;
  const place = (index: number, cell: CellId): CellId =>
    (Math.floor(index / across) * rows + Math.floor(cell / cols)) * width +
    (index % across) * cols +
    (cell % cols);
  const cells: Cell[] = [];
  const solution: string[] = [];
  for (const [index, puzzle] of puzzles.entries()) {
    for (const [cell, { kind }] of puzzle.cells.entries()) {
      cells[place(index, cell)] = {
        kind,
        barRight: cell % cols === cols - 1,
        barBelow: cell >= (rows - 1) * cols,
      };
      solution[place(index, cell)] = puzzle.solution[cell];
    }
  }
  const grid = makePuzzle({ rows: cells.length / width, cols: width, cells });
  const clues = new Map<string, string>();
  for (const [index, { entries }] of puzzles.entries()) {
    const labelAt = (cell: CellId): string | undefined => grid.cells[place(index, cell)].label;
    for (const entry of entries)
      clues.set(`${labelAt(entry.cells[0])} ${entry.list}`, renumber(entry.clue, entries, labelAt));
  }
  const whole = makePuzzle(grid, ({ label, list }) => clues.get(`${label} ${list}`) ?? '');
  return { ...whole, id: `${puzzles.length} tiles`, date: '', solution };
}
