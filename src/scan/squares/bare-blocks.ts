// Blocks that are not drawn, as in a criss-cross on bare paper. Most lack a wall. One that lies between four open
// squares has all its walls, and only the printed numbers give it away.
import { findSlots } from '../../puzzle/numbering';
import { type Grid, isOpen } from '../../puzzle/puzzle';
import { findWalls } from '../grid/borders';
import type { GridView, Mesh } from '../grid/mesh';
import { range, share } from '../stats';
import { isNumbered, numberingOf, scoreLayout } from './evidence';
import type { Marks } from './marks';

/** In log-odds: what a hole must explain, and the least by which such blocks must beat none at all. */
const HOLE_COST = 1;
const MIN_GAIN = 5;
const FITTING = 0.9;

const withBlocks = (grid: Grid, ids: number[]): Grid => ({
  ...grid,
  cells: grid.cells.map((cell, id) => (ids.includes(id) ? { kind: 'block' } : cell)),
});

/** `grid` as it is, unless it has next to no blocks, and undrawn ones explain its numbers better. */
export function withBareBlocks(view: GridView, mesh: Mesh, grid: Grid, marks: Marks[]): Grid {
  const hasNumber = (id: number): boolean => marks[id].numbered > 0.5;
  const numbersFit = (layout: Grid): boolean => {
    const starts = numberingOf(layout);
    return (
      share(
        range(marks.length).filter((id) => starts.has(id) || hasNumber(id)),
        (id) => starts.has(id) && hasNumber(id),
      ) > FITTING
    );
  };
  if (!isNumbered(marks) || share(grid.cells, isOpen) < 0.95 || numbersFit(grid)) return grid;
  const { walled } = findWalls(view, mesh);
  const unwritten = range(marks.length).filter((id) => !hasNumber(id) && marks[id].letterChance < 0.9);
  const unwalled = unwritten.filter((id) => !walled[id]);
  // A barred grid's numbers do not fit yet either.
  if (unwalled.length === 0) return grid;
  let layout = withBlocks(grid, unwalled);
  // In a criss-cross a hole joins its neighbours into two entries, neither of which has a number.
  const unnumbered = findSlots(layout).filter(({ cells }) => !hasNumber(cells[0]));
  const holes = unwritten.filter(
    (id) => unnumbered.filter(({ cells }) => cells.slice(1, -1).includes(id)).length === 2,
  );
  layout = withBlocks(layout, holes);
  for (const id of [...unwritten, ...unwritten].filter((each) => walled[each])) {
    const isHole = !isOpen(layout.cells[id]);
    const flipped = { ...layout, cells: layout.cells.with(id, { kind: isHole ? 'open' : 'block' }) };
    if (scoreLayout(flipped, marks) > scoreLayout(layout, marks) + HOLE_COST) layout = flipped;
  }
  return scoreLayout(layout, marks) > scoreLayout(grid, marks) + MIN_GAIN ? layout : grid;
}
