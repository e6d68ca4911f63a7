// Evidence for a border between two squares: a change of brightness that runs the whole length of their shared
// side. A letter's stroke is too short to count, and a block's edge counts as well as a ruled line.
import { cellAt } from '../../formats/core/cells';
import { median, quantile, range, share, sum } from '../stats';
import { fitLocally, type Measurement } from './geometry';
import { type Close, type GridView, makeMesh, type Mesh, pointAt, viewThrough } from './mesh';

/** The left side of a square if `upright`, otherwise its top side. */
export interface Border {
  col: number;
  row: number;
  upright: boolean;
}

export interface BorderTrace {
  /** The sharpest change, as a share of the brightness around it. */
  strength: number;
  /** How far the border lies from where the mesh has it, in squares. */
  offset: number;
}

/** Places along a side, clear of the lines that cross its ends. */
const STATIONS = [0.13, 0.22, 0.31, 0.4, 0.5, 0.6, 0.69, 0.78, 0.87];
export const TRACE_REACH = 0.175;
export const PROFILE_STEP = 1 / 40;

/** For each station, the brightness on a path across the border, from `-reach` to `reach`. */
export function crossSections(view: GridView, { col, row, upright }: Border, reach: number): number[][] {
  const steps = Math.round(reach / PROFILE_STEP);
  const offsets = range(2 * steps + 1).map((i) => (i - steps) * PROFILE_STEP);
  return STATIONS.map((along) =>
    offsets.map((offset) => (upright ? view(col + offset, row + along) : view(col + along, row + offset))),
  );
}

export function traceBorder(view: GridView, border: Border, reach: number): BorderTrace {
  const sections = crossSections(view, border, reach);
  const slopes = new Float32Array(sections.length);
  const changes = range(sections[0].length - 2).map((i) => {
    sections.forEach((section, station) => (slopes[station] = section[i + 2] - section[i]));
    slopes.sort();
    // All stations but two must agree on the direction of the change.
    return Math.max(0, slopes[2], -slopes[slopes.length - 3]);
  });
  const peak = Math.max(...changes);
  const weights = changes.map((change) => Math.max(0, change - peak / 3));
  const centre = sum(weights.map((weight, i) => weight * i)) / (sum(weights) || 1);
  const brightness = Math.max(...sections[sections.length >> 1]);
  return { strength: peak / (brightness + 30), offset: (centre - (changes.length - 1) / 2) * PROFILE_STEP };
}

export function bordersOf({ rows, cols }: Pick<Mesh, 'rows' | 'cols'>): Border[] {
  const uprights = range(rows).flatMap((row) => range(cols + 1).map((col) => ({ col, row, upright: true })));
  const levels = range(rows + 1).flatMap((row) => range(cols).map((col) => ({ col, row, upright: false })));
  return [...uprights, ...levels];
}

/** The strength from which a border is taken to be there: near the grid's fainter lines, and above its grain. */
export function visibleStrength(view: GridView, mesh: Mesh): number {
  const [FAINTEST, SAMPLES, REACH] = [0.02, 120, 0.25];
  const borders = bordersOf(mesh);
  const sample = borders.filter((_, index) => index % Math.ceil(borders.length / SAMPLES) === 0);
  const lines = sample.map((border) => traceBorder(view, border, REACH).strength);
  const middles = sample.map(({ col, row, upright }) => {
    const middle = upright ? { col: col + 0.5, row, upright } : { col, row: row + 0.5, upright };
    return traceBorder(view, middle, 0.1).strength;
  });
  const faintLine = quantile(
    lines.filter((strength) => strength > FAINTEST),
    0.25,
  );
  return Math.max(FAINTEST, 0.25 * faintLine, Math.min(0.7 * faintLine, 3 * quantile(middles, 0.3)));
}

interface WalledSquares {
  /** By square: whether all four of its borders show. */
  walled: boolean[];
  /** The share of the borders that show which belong to such a square. */
  inUse: number;
}

export function findWalls(view: GridView, mesh: Mesh): WalledSquares {
  const { rows, cols } = mesh;
  const visible = visibleStrength(view, mesh);
  const seen = bordersOf(mesh)
    .filter((border) => traceBorder(view, border, TRACE_REACH).strength > visible)
    .map(({ col, row, upright }) =>
      [{ col, row }, upright ? { col: col - 1, row } : { col, row: row - 1 }]
        .map((square) => cellAt(mesh, square.row, square.col))
        .filter((id) => id >= 0),
    );
  const counts = new Uint8Array(rows * cols);
  for (const id of seen.flat()) counts[id]++;
  const walled = Array.from(counts, (count) => count === 4);
  return { walled, inUse: share(seen, (squares) => squares.some((id) => walled[id])) };
}

/** Moves a mesh onto the borders that lie within `reach` squares of it. */
export function snapToBorders(close: Close, mesh: Mesh, reach: number): Mesh {
  const view = viewThrough(close, mesh);
  const traced = bordersOf(mesh).map((border) => ({ ...border, ...traceBorder(view, border, reach) }));
  const visible = visibleStrength(view, mesh);
  const shiftsOf = (upright: boolean): Measurement[] =>
    traced
      .filter((trace) => trace.upright === upright && trace.strength > visible)
      .map(({ col, row, offset }) => ({
        col: upright ? col : col + 0.5,
        row: upright ? row + 0.5 : row,
        value: offset,
      }));
  const [sideways, vertical] = [shiftsOf(true), shiftsOf(false)].map(withoutStrays);
  const [REACH, STIFFNESS] = [2.2, 0.1];
  return makeMesh(mesh.rows, mesh.cols, (col, row) =>
    pointAt(
      mesh,
      col + fitLocally(sideways, col, row, REACH, STIFFNESS),
      row + fitLocally(vertical, col, row, REACH, STIFFNESS),
    ),
  );
}

/** Drops shifts that disagree with their neighbours, as when a stroke of handwriting was traced. */
function withoutStrays(shifts: Measurement[]): Measurement[] {
  return shifts.filter(({ col, row, value }) => {
    const near = shifts.filter((other) => Math.abs(other.col - col) <= 1 && Math.abs(other.row - row) <= 1);
    return Math.abs(value - median(near.map((other) => other.value))) < 0.1;
  });
}
