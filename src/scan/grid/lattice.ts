// Links tiles into lattices. A lattice grows outwards from a seed, each tile predicting its neighbours from
// the steps that led to it, so it follows perspective and the bend of a page.
import { bestBy } from '../stats';
import { between, cross, distance, fitLocally, lengthOf, minus, plus, type Point, scaled } from './geometry';
import { makeMesh, type Mesh } from './mesh';
import type { Tile } from './tiles';

interface Member {
  tile: Tile;
  col: number;
  row: number;
  /** From this square's centre to the next one's. */
  across: Point;
  down: Point;
}

export type Lattice = Member[];

const MIN_MEMBERS = 5;
/** How far a tile may lie from where it was predicted, in squares. */
const TOLERANCE = 0.2;
// prettier-ignore
const NEAR_STEPS = [[1, 0], [-1, 0], [0, 1], [0, -1]];
// prettier-ignore
const FAR_STEPS = [[1, 1], [1, -1], [-1, 1], [-1, -1], [2, 0], [-2, 0], [0, 2], [0, -2]];

type Search = (point: Point, radius: number) => Tile[];

function indexTiles(tiles: Tile[]): Search {
  const BUCKET = 32;
  const bucketOf = (at: number): number => Math.floor(at / BUCKET);
  const keyOf = (x: number, y: number): number => y * 4096 + x;
  const buckets = new Map<number, Tile[]>();
  for (const tile of tiles) {
    const key = keyOf(bucketOf(tile.centre.x), bucketOf(tile.centre.y));
    buckets.set(key, [...(buckets.get(key) ?? []), tile]);
  }
  return (point, radius) => {
    const found: Tile[] = [];
    for (let y = bucketOf(point.y - radius); y <= bucketOf(point.y + radius); y++) {
      for (let x = bucketOf(point.x - radius); x <= bucketOf(point.x + radius); x++) {
        found.push(...(buckets.get(keyOf(x, y)) ?? []));
      }
    }
    return found.filter((tile) => distance(tile.centre, point) < radius);
  };
}

/** The step to a like-sized tile just beyond one side, or beyond the opposite one. */
function findStep(seed: Tile, side: Point, search: Search): Point | undefined {
  for (const sign of [1, -1]) {
    const near = search(plus(seed.centre, side, 1.2 * sign), 0.3 * seed.size);
    const twin = near.find((tile) => Math.abs(tile.size / seed.size - 1) < 0.15);
    if (!twin) continue;
    const step = scaled(minus(twin.centre, seed.centre), sign);
    if (Math.abs(cross(step, side)) < 0.15 * lengthOf(step) * lengthOf(side)) return step;
  }
  return undefined;
}

function reach(from: Member, [cols, rows]: number[], search: Search): Member | undefined {
  const pitch = Math.sqrt(cross(from.across, from.down));
  const expected = plus(plus(from.tile.centre, from.across, cols), from.down, rows);
  const fitting = search(expected, TOLERANCE * pitch).filter(
    ({ size }) => size > 0.5 * pitch && size < 1.15 * pitch,
  );
  const tile = bestBy(fitting, ({ size }) => size);
  if (!tile) return undefined;
  const step = minus(tile.centre, from.tile.centre);
  const LEARNING_RATE = 0.25;
  return {
    tile,
    col: from.col + cols,
    row: from.row + rows,
    across: rows === 0 ? between(from.across, scaled(step, 1 / cols), LEARNING_RATE) : from.across,
    down: cols === 0 ? between(from.down, scaled(step, 1 / rows), LEARNING_RATE) : from.down,
  };
}

function grow(seed: Member, search: Search): Lattice {
  const members = [seed];
  const places = new Set(['0,0']);
  const tiles = new Set([seed.tile]);
  const spread = (from: Member, steps: number[][]): void => {
    for (const step of steps) {
      const place = `${from.col + step[0]},${from.row + step[1]}`;
      const member = places.has(place) ? undefined : reach(from, step, search);
      if (!member || tiles.has(member.tile)) continue;
      members.push(member);
      places.add(place);
      tiles.add(member.tile);
    }
  };
  // Longer steps are less sure, so they wait until no short one is left.
  for (let near = 0, far = 0; far < members.length;) {
    if (near < members.length) spread(members[near++], NEAR_STEPS);
    else spread(members[far++], FAR_STEPS);
  }
  return members;
}

export function findLattices(tiles: Tile[]): Lattice[] {
  const search = indexTiles(tiles);
  const taken = new Set<Tile>();
  const lattices: Lattice[] = [];
  for (const tile of tiles) {
    if (taken.has(tile)) continue;
    const across = findStep(tile, tile.across, search);
    const down = findStep(tile, tile.down, search);
    if (!across || !down) continue;
    const lattice = grow({ tile, col: 0, row: 0, across, down }, search);
    if (lattice.length < MIN_MEMBERS) continue;
    for (const member of lattice) taken.add(member.tile);
    lattices.push(lattice);
  }
  return lattices;
}

/** A mesh over all of a lattice's tiles. */
export function meshOver(lattice: Lattice): Mesh {
  const [cols, rows] = [lattice.map(({ col }) => col), lattice.map(({ row }) => row)];
  const [left, top] = [Math.min(...cols), Math.min(...rows)];
  const readings = (axis: 'x' | 'y') =>
    lattice.map(({ col, row, tile }) => ({
      col: col - left + 0.5,
      row: row - top + 0.5,
      value: tile.centre[axis],
    }));
  const [xs, ys] = [readings('x'), readings('y')];
  const [REACH, STIFFNESS] = [4, 1e-6];
  return makeMesh(Math.max(...rows) - top + 1, Math.max(...cols) - left + 1, (col, row) => ({
    x: fitLocally(xs, col, row, REACH, STIFFNESS),
    y: fitLocally(ys, col, row, REACH, STIFFNESS),
  }));
}
