// Whether a grid has more blocks than an editor would take.
import type { Grid } from '../../puzzle/puzzle';
import type { GridStyle } from './plan';
import type { Shape } from './runs';

/** A fifth of the squares, which is 45 at 15×15. Small grids and lattices have no such custom. */
const SQUARES_PER_BLOCK = 5;
const SMALLEST_SIDE = 11;

export const countBlocks = ({ cells }: Grid): number => cells.filter(({ kind }) => kind === 'block').length;

export function mostBlocks({ rows, cols }: Shape, style: GridStyle): number {
  const hasCustom = style === 'american' && Math.min(rows, cols) >= SMALLEST_SIDE;
  return hasCustom ? Math.floor((rows * cols) / SQUARES_PER_BLOCK) : Infinity;
}

export const excessBlocks = (grid: Grid, style: GridStyle): number =>
  Math.max(0, countBlocks(grid) - mostBlocks(grid, style));

/** For a grid that has too many. */
export const crowdingAdvice = (grid: Grid): string =>
  `An editor is unlikely to take more than about ${mostBlocks(grid, 'american')} blocks at this size. ` +
  'Theme answers that pair up by length, or fewer of them, usually need fewer blocks.';
