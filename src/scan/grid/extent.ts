// Decides where a grid ends. Tiles miss rows that lie in shadow or are mostly blocks, and may take in a
// button or a second grid close by, so each line of squares is checked for borders of its own.
import { median, range, share } from '../stats';
import {
  type Border,
  bordersOf,
  findWalls,
  snapToBorders,
  TRACE_REACH,
  traceBorder,
  visibleStrength,
} from './borders';
import { type Close, type GridView, makeMesh, MAX_SCAN_SIDE, type Mesh, pointAt, viewThrough } from './mesh';

const SIDES = ['top', 'bottom', 'left', 'right'] as const;
type Side = (typeof SIDES)[number];

/** The share of a square that must be in the picture for a cut-off row to be kept. */
const MIN_IN_PICTURE = 0.6;

const isRow = (side: Side): boolean => side === 'top' || side === 'bottom';
const depthFrom = (mesh: Mesh, side: Side): number => (isRow(side) ? mesh.rows : mesh.cols);

/** The mesh with lines of squares added at one side, or taken away if `count` is negative. */
function resize(mesh: Mesh, side: Side, count: number): Mesh {
  const [left, top] = [side === 'left' ? count : 0, side === 'top' ? count : 0];
  const [rows, cols] = isRow(side) ? [mesh.rows + count, mesh.cols] : [mesh.rows, mesh.cols + count];
  return makeMesh(rows, cols, (col, row) => pointAt(mesh, col - left, row - top));
}

/** What can be seen of one square in a row or column. The edge of the picture counts as a wall. */
interface Walls {
  inPicture: boolean;
  outer: boolean;
  inner: boolean;
  before: boolean;
  after: boolean;
}

/** Surveys the line of squares that lies `depth` squares in from a side. */
function survey(close: Close, mesh: Mesh, visible: number, side: Side, depth: number): Walls[] {
  const view = viewThrough(close, mesh);
  const place = (along: number, inwards: number): { col: number; row: number } => {
    const at = side === 'top' || side === 'left' ? depth + inwards : depthFrom(mesh, side) - depth - inwards;
    return isRow(side) ? { col: along, row: at } : { col: at, row: along };
  };
  const isSeen = (border: Border): boolean => traceBorder(view, border, TRACE_REACH).strength > visible;
  const isInPicture = (along: number, inwards: number): boolean => {
    const { col, row } = place(along + 0.5, inwards);
    const { x, y } = pointAt(mesh, col, row);
    return x > 0 && y > 0 && x * close.scale < close.image.width && y * close.scale < close.image.height;
  };
  const length = isRow(side) ? mesh.cols : mesh.rows;
  const nearEnd = side === 'top' || side === 'left' ? 0 : 1;
  const dividers = range(length + 1).map((along) =>
    isSeen({ ...place(along, nearEnd), upright: isRow(side) }),
  );
  return range(length).map((along) => ({
    inPicture: isInPicture(along, 1 - MIN_IN_PICTURE),
    outer: !isInPicture(along, -0.1) || isSeen({ ...place(along, 0), upright: !isRow(side) }),
    inner: isSeen({ ...place(along, 1), upright: !isRow(side) }),
    before: dividers[along],
    after: dividers[along + 1],
  }));
}

const isWalledIn = ({ outer, inner, before, after }: Walls): boolean => outer && inner && before && after;

/** Whether an outermost line of squares is part of the grid. Less proof is asked of one that held tiles. */
function belongs(line: Walls[], heldTiles: boolean): boolean {
  if (share(line, ({ inPicture }) => inPicture) < (heldTiles ? 0.5 : 0.85)) return false;
  const divided = share(line.slice(1), ({ before }) => before);
  if (share(line, isWalledIn) >= 0.3 && divided >= 0.5) return true;
  // Some grids have no outer frame.
  if (divided >= 0.85 && (heldTiles || share(line, ({ inner }) => inner) > 0.5)) return true;
  // A line of mostly blocks has few dividers.
  const isFramed = share(line, ({ outer }) => outer) > 0.9;
  return heldTiles && (divided > 0.1 || isFramed) && line.some(isWalledIn);
}

/** Cuts at a line with no square in it, the gap between two grids, and keeps the larger part. */
function withoutNeighbours(close: Close, tiled: Mesh, visible: number): Mesh {
  return SIDES.reduce((mesh, side) => {
    const depths = range(Math.floor(depthFrom(mesh, side) / 2) + 1).filter(
      (depth) => depth < depthFrom(mesh, side) / 2,
    );
    const gap = depths.findLast((depth) => {
      const line = survey(close, mesh, visible, side, depth);
      return depth > 0 && !line.some(({ before, after }) => before && after);
    });
    return gap === undefined ? mesh : resize(mesh, side, -gap - 1);
  }, tiled);
}

export interface Fit {
  mesh: Mesh;
  /** The share of its borders that can be seen. */
  support: number;
  /** The same, leaving out those between two blocks, of which a criss-cross mostly consists. */
  openSupport: number;
}

/** Whether a square, or the page beside the grid, is plainly of another tone than the tiles' paper. */
function solidityIn(view: GridView, paper: number): (col: number, row: number) => boolean {
  return (col, row) => {
    const level = median(
      [0.25, 0.5, 0.75].flatMap((v) => [0.25, 0.5, 0.75].map((u) => view(col + u, row + v))),
    );
    return Math.abs(level - paper) > 0.35 * Math.max(level, paper) + 10;
  };
}

/** `paper` is the brightness of the tiles. */
export function fitExtent(close: Close, tiled: Mesh, paper: number): Fit {
  const snapped = snapToBorders(close, tiled, 0.25);
  const visible = visibleStrength(viewThrough(close, snapped), snapped);
  let mesh = withoutNeighbours(close, snapped, visible);
  for (const side of SIDES) {
    while (depthFrom(mesh, side) > 2 && !belongs(survey(close, mesh, visible, side, 0), true)) {
      mesh = resize(mesh, side, -1);
    }
  }
  while (Math.max(mesh.rows, mesh.cols) <= MAX_SCAN_SIDE) {
    const open = SIDES.find((side) => belongs(survey(close, mesh, visible, side, -1), false));
    if (!open) break;
    mesh = snapToBorders(close, resize(mesh, open, 1), 0.2);
  }
  mesh = snapToBorders(close, mesh, TRACE_REACH);
  const view = viewThrough(close, mesh);
  const isSolid = solidityIn(view, paper);
  const borders = bordersOf(mesh).map((border) => ({
    ...border,
    isSeen: traceBorder(view, border, TRACE_REACH).strength > visible,
  }));
  const open = borders.filter(
    ({ col, row, upright }) =>
      !isSolid(col, row) || !(upright ? isSolid(col - 1, row) : isSolid(col, row - 1)),
  );
  return {
    mesh,
    support: share(borders, ({ isSeen }) => isSeen),
    openSupport: share(open, ({ isSeen }) => isSeen),
  };
}

/** In a criss-cross on bare paper, many squares have no walls, and every line is the wall of one that has. */
const BARE = { unwalled: 0.2, inUse: 0.97 };

/** Undefined for any other kind of grid. */
export function fitBare(close: Close, tiled: Mesh, paper: number): Fit | undefined {
  const isSolid = solidityIn(viewThrough(close, tiled), paper);
  const squares = range(tiled.rows * tiled.cols);
  if (share(squares, (id) => isSolid(id % tiled.cols, Math.floor(id / tiled.cols))) > 0.02) return undefined;
  let mesh = snapToBorders(close, tiled, 0.25);
  const view = viewThrough(close, mesh);
  const { walled, inUse } = findWalls(view, mesh);
  if (share(walled, Boolean) > 1 - BARE.unwalled || inUse < BARE.inUse) return undefined;
  const visible = visibleStrength(view, mesh);
  const goesOn = (side: Side): boolean =>
    survey(close, mesh, visible, side, -1).some((walls) => walls.inPicture && isWalledIn(walls));
  for (const side of SIDES)
    while (depthFrom(mesh, side) <= MAX_SCAN_SIDE && goesOn(side)) mesh = resize(mesh, side, 1);
  return { mesh, support: inUse, openSupport: inUse };
}
