import { type Grid, isOpen } from '../../puzzle/puzzle';
import { type Border, bordersOf, crossSections, PROFILE_STEP } from '../grid/borders';
import type { GridView } from '../grid/mesh';
import { bestBy, median, quantile, sum } from '../stats';
import { isNumbered, scoreNumbers } from './evidence';
import type { Marks } from './marks';

/** How many times the ink of a plain line a bar may start at. Each is tried against the numbers. */
const BAR_RATIOS = [2.2, 1.7, 3, 1.4];
/** Without numbers to go by, a grid is barred only if it has no blocks and at least this many bars. */
const MIN_UNNUMBERED_BARS = 6;

/** The ink across a border, as the width that it would have at full contrast. */
function inkOf(view: GridView, border: Border): number {
  const sections = crossSections(view, border, 0.175);
  const profile = sections[0].map((_, i) => median(sections.map((section) => section[i])));
  const sides = [profile[0], profile[profile.length - 1]];
  const [dark, light] = [Math.min(...sides), Math.max(...sides)];
  const ink = sum(profile.map((level) => Math.max(0, dark - level, level - light)));
  return (ink * PROFILE_STEP) / Math.max(1, ...profile);
}

/** Adds the bars, if any. The marks that some sites put between words look the same, but start no numbers. */
export function findBars(view: GridView, grid: Grid, marks: Marks[]): Grid {
  const inner = bordersOf(grid).flatMap((border) => {
    const { col, row, upright } = border;
    const after = row * grid.cols + col;
    const before = after - (upright ? 1 : grid.cols);
    const isInner =
      (!upright || col % grid.cols > 0) && isOpen(grid.cells[before]) && isOpen(grid.cells[after]);
    return isInner ? [{ before, upright, ink: inkOf(view, border) }] : [];
  });
  const plain = quantile(
    inner.map(({ ink }) => ink),
    0.35,
  );
  const barsFrom = (ratio: number) => inner.filter(({ ink }) => ink > ratio * plain + 0.01);
  const withBars = (ratio: number): Grid => {
    const cells = grid.cells.map((cell) => ({ ...cell }));
    for (const { before, upright } of barsFrom(ratio))
      cells[before][upright ? 'barRight' : 'barBelow'] = true;
    return { ...grid, cells };
  };
  if (isNumbered(marks)) {
    return bestBy([grid, ...BAR_RATIOS.map(withBars)], (version) => scoreNumbers(version, marks)) ?? grid;
  }
  const [ratio] = BAR_RATIOS;
  return grid.cells.every(isOpen) && barsFrom(ratio).length >= MIN_UNNUMBERED_BARS ? withBars(ratio) : grid;
}
