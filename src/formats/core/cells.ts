import type { Cell, CellId, Grid } from '../../puzzle/puzzle';

/** The square at a zero-based position, or -1 outside the grid. */
export function cellAt({ rows, cols }: Pick<Grid, 'rows' | 'cols'>, row: number, col: number): CellId {
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : -1;
}

export const positionOf = ({ cols }: Pick<Grid, 'cols'>, id: CellId): { row: number; col: number } => ({
  row: Math.floor(id / cols),
  col: id % cols,
});

export const filledCells = (count: number, kind: Cell['kind']): Cell[] =>
  Array.from({ length: count }, () => ({ kind }));

export function inRows<Item>({ rows, cols }: Pick<Grid, 'rows' | 'cols'>, items: Item[]): Item[][] {
  return Array.from({ length: rows }, (_, row) => items.slice(row * cols, (row + 1) * cols));
}

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

/** Files put a bar on any side of a square. The model keeps it on the square to its left, or above it. */
export function addBar(grid: Grid, id: CellId, side: Side): void {
  const { row, col } = positionOf(grid, id);
  const owner = grid.cells[cellAt(grid, row - Number(side === 'top'), col - Number(side === 'left'))];
  if (owner) owner[side === 'left' || side === 'right' ? 'barRight' : 'barBelow'] = true;
}

/** The bars above and to the left of a square, which is how most programs expect to be told of them. */
export function leadingBars(grid: Grid, id: CellId): { top: boolean; left: boolean } {
  const { row, col } = positionOf(grid, id);
  return {
    top: grid.cells[cellAt(grid, row - 1, col)]?.barBelow ?? false,
    left: grid.cells[cellAt(grid, row, col - 1)]?.barRight ?? false,
  };
}

/** The grey that writers give a shaded square. */
export const SHADE = 'DCDCDC';

export const isShade = (colour: string | undefined): boolean =>
  !!colour && !/^(#?(fff|ffffff)|white|none|transparent)$/i.test(colour);

export const sameCells = (a: CellId[], b: CellId[] | undefined): boolean =>
  a.length === b?.length && a.every((id, at) => id === b[at]);

/** The grid as a format sees it that knows only blocks. */
export const withoutBars = ({ rows, cols, cells }: Grid): Grid => ({
  rows,
  cols,
  cells: cells.map(({ kind }) => ({ kind })),
});
