import type { Job } from '../../common/job';
import { crop, type Gray, invert, sampleAt, shrink } from '../image/gray';
import type { Box } from '../image/regions';
import { bestBy, mean, median, range } from '../stats';
import { bordersOf, snapToBorders, traceBorder } from './borders';
import { type Fit, fitBare, fitExtent } from './extent';
import { type Corners, distance, lengthOf, plus } from './geometry';
import { findLattices, type Lattice, meshOver } from './lattice';
import {
  closeUp,
  cornersOf,
  flatMesh,
  MAX_SCAN_SIDE,
  type Mesh,
  MIN_SCAN_SIDE,
  pitchOf,
  pointAt,
  viewThrough,
} from './mesh';
import { findPaper, findPaperBetweenFaintLines, findTiles, type PaperFinder } from './tiles';

interface Search {
  paperOf: PaperFinder;
  /** It starts at no more than this many pixels, and halves the picture down to `MIN_SEARCH_SIDE`. */
  pixels: number;
  within?: Box;
}

/** Tried in turn. Clean lines mostly show in a small copy, and have no grain to be lost in. */
const SEARCHES: Record<'any' | 'typeset', Search[]> = {
  any: [findPaper, findPaperBetweenFaintLines].map((paperOf) => ({ paperOf, pixels: 3e6 })),
  typeset: [0.5e6, 3e6].map((pixels) => ({ paperOf: findPaper, pixels })),
};
const MIN_SEARCH_SIDE = 200;
const MAX_CANDIDATES = 3;
const MIN_SUPPORT = 0.6;
/** More is asked where most borders are excused, as a few light buttons on a dark page would pass too. */
const CRISS_CROSS = { tiles: 10, support: 0.9, filling: 0.8 };

const pitchOfLattice = (lattice: Lattice): number => median(lattice.map(({ across }) => lengthOf(across)));

/** Dark lines and light lines, at every scale: fine lines show only in the large copies, grain only there too. */
async function gatherLattices(
  picture: Gray,
  { paperOf, pixels, within }: Search,
  job: Job,
): Promise<Lattice[]> {
  const lattices: Lattice[] = [];
  let scale = Math.min(1, Math.sqrt(pixels / picture.data.length));
  const { left = 0, top = 0, right = Infinity, bottom = Infinity } = within ?? {};
  const origin = { x: Math.max(0, Math.floor(left)), y: Math.max(0, Math.floor(top)) };
  const part =
    within && crop(picture, origin.x, origin.y, Math.ceil(right - origin.x), Math.ceil(bottom - origin.y));
  let image = shrink(part ?? picture, scale);
  do {
    await job.checkpoint();
    for (const version of [image, invert(image)]) {
      const tiles = findTiles(version, scale, paperOf);
      lattices.push(...findLattices(tiles.map((tile) => ({ ...tile, centre: plus(tile.centre, origin) }))));
    }
    image = shrink(image, 0.5);
    scale /= 2;
  } while (Math.max(image.width, image.height) >= MIN_SEARCH_SIDE);
  return lattices;
}

const isGridSized = ({ rows, cols }: Mesh): boolean =>
  Math.min(rows, cols) >= MIN_SCAN_SIDE && Math.max(rows, cols) <= MAX_SCAN_SIDE;

/** Whether a lattice is another sighting of a grid that is already fitted. */
function isPartOf(lattice: Lattice, mesh: Mesh): boolean {
  const pitch = pitchOf(mesh);
  const [topLeft, , bottomRight] = cornersOf(mesh);
  const middle = pointAt(mesh, mesh.cols / 2, mesh.rows / 2);
  const isWithin = lattice.every(
    ({ tile }) => distance(tile.centre, middle) < distance(topLeft, bottomRight) / 2,
  );
  return (
    isWithin && Math.abs(pitchOfLattice(lattice) / pitch - 1) < 0.2 && lattice.length < mesh.rows * mesh.cols
  );
}

/** Favours the day's puzzle over a smaller solution beside it, and a grid over a few large buttons. */
const prominence = ({ mesh, support }: Fit): number => mesh.rows * mesh.cols * pitchOf(mesh) * support ** 3;

async function fitGrids(picture: Gray, search: Search, job: Job): Promise<Fit[]> {
  const ranked = (await gatherLattices(picture, search, job))
    .map((lattice) => ({ lattice, promise: lattice.length * pitchOfLattice(lattice) }))
    .sort((a, b) => b.promise - a.promise);
  const fits: Fit[] = [];
  for (const { lattice, promise } of ranked) {
    if (fits.length === MAX_CANDIDATES || promise < ranked[0].promise / 5) break;
    if (lattice.length > MAX_SCAN_SIDE ** 2 || fits.some(({ mesh }) => isPartOf(lattice, mesh))) continue;
    await job.checkpoint();
    const tiled = meshOver(lattice);
    if (Math.min(tiled.rows, tiled.cols) <= 1) continue;
    const paper = median(
      lattice.map(({ tile: { centre, size } }) => sampleAt(picture, centre.x + 0.36 * size, centre.y)),
    );
    const close = closeUp(picture, pitchOf(tiled));
    const isSparse =
      lattice.length >= CRISS_CROSS.tiles && lattice.length < CRISS_CROSS.filling * tiled.rows * tiled.cols;
    const fit = (isSparse && fitBare(close, tiled, paper)) || fitExtent(close, tiled, paper);
    const isCrissCross = lattice.length >= CRISS_CROSS.tiles && fit.openSupport >= CRISS_CROSS.support;
    fits.push(isCrissCross ? { ...fit, support: Math.max(fit.support, MIN_SUPPORT) } : fit);
  }
  return fits.filter(({ mesh, support }) => support >= MIN_SUPPORT && isGridSized(mesh));
}

/** The most prominent grid in a picture, if there is one. `artwork` is the part of a typeset page that is not text. */
export async function locateGrid(picture: Gray, job: Job, artwork?: Box): Promise<Mesh | undefined> {
  for (const search of SEARCHES[artwork ? 'typeset' : 'any']) {
    const grids = await fitGrids(picture, { ...search, within: artwork }, job);
    if (grids.length > 0) return bestBy(grids, prominence)?.mesh;
  }
  return undefined;
}

/** The number of equal steps between two corners at which borders show best. */
function countSquares(picture: Gray, corners: Corners, upright: boolean): number {
  const LANES = 9;
  const span = distance(corners[0], corners[upright ? 1 : 3]);
  const MIN_PITCH = 10;
  const counts = range(MAX_SCAN_SIDE + 1).filter(
    (count) => count >= MIN_SCAN_SIDE && span / count >= MIN_PITCH,
  );
  const close = closeUp(picture, span / 20);
  const fitOf = (count: number): number => {
    const mesh = upright ? flatMesh(corners, LANES, count) : flatMesh(corners, count, LANES);
    const view = viewThrough(close, mesh);
    const inner = bordersOf(mesh).filter(
      (border) => border.upright === upright && (upright ? border.col : border.row) % count > 0,
    );
    const strengthAt = (shift: number): number =>
      mean(
        inner.map(({ col, row }) => {
          const border = upright ? { col: col + shift, row, upright } : { col, row: row + shift, upright };
          return Math.sqrt(traceBorder(view, border, 0.175).strength);
        }),
      );
    // A divisor of the true count also lands on borders, so more borders earn a little more.
    return (strengthAt(0) - strengthAt(0.5)) * count ** 0.3;
  };
  return bestBy(counts, fitOf) ?? MIN_SCAN_SIDE;
}

/** Lays a grid between corners that the user placed, counting its squares unless the size is given too. */
export function fitToCorners(picture: Gray, corners: Corners, size?: { rows: number; cols: number }): Mesh {
  const rows = size?.rows ?? countSquares(picture, corners, false);
  const cols = size?.cols ?? countSquares(picture, corners, true);
  const flat = flatMesh(corners, rows, cols);
  const close = closeUp(picture, pitchOf(flat));
  return [0.35, 0.25, 0.175].reduce((mesh, reach) => snapToBorders(close, mesh, reach), flat);
}
