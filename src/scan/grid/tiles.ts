// Finds patches of paper that are walled in by lines and shaped like a square of a grid.
import { localMean } from '../image/filters';
import type { Gray } from '../image/gray';
import { forEachRegion, heightOf, widthOf } from '../image/regions';
import { centreOf, type Corners, cross, lengthOf, minus, plus, type Point, scaled } from './geometry';

export interface Tile {
  centre: Point;
  /** Its top side and its left side, as vectors. */
  across: Point;
  down: Point;
  size: number;
}

const MIN_SIDE = 7;
/** Larger squares are found in a smaller copy of the picture. */
const MAX_SIDE = 150;
const WALL_RADIUS = 3;

/** Paper is whatever is not clearly darker than its surroundings. */
export function findPaper(image: Gray): Uint8Array {
  const around = localMean(image, WALL_RADIUS).data;
  const paper = new Uint8Array(around.length);
  for (let i = 0; i < paper.length; i++) paper[i] = image.data[i] > around[i] * 0.975 - 1.5 ? 1 : 0;
  return paper;
}

/** Lines too faint to stand out from grain still do when they are averaged along their length. */
export function findPaperBetweenFaintLines(image: Gray): Uint8Array {
  const RUN = 4;
  const paper = new Uint8Array(image.data.length).fill(1);
  const pairs = [
    [localMean(image, RUN, 0), localMean(image, RUN, WALL_RADIUS)],
    [localMean(image, 0, RUN), localMean(image, WALL_RADIUS, RUN)],
  ];
  for (const [along, around] of pairs) {
    for (let i = 0; i < paper.length; i++) if (along.data[i] < around.data[i] * 0.992 - 0.6) paper[i] = 0;
  }
  return paper;
}

export type PaperFinder = typeof findPaper;

/** The pixels furthest along each diagonal, which are a square's corners unless it is tilted a long way. */
function findCorners(pixels: Int32Array, width: number): Corners {
  const reach = [-Infinity, -Infinity, -Infinity, -Infinity];
  const furthest = [0, 0, 0, 0];
  const offer = (corner: number, amount: number, at: number): void => {
    if (amount <= reach[corner]) return;
    reach[corner] = amount;
    furthest[corner] = at;
  };
  for (const at of pixels) {
    const y = (at / width) | 0;
    const x = at - y * width;
    offer(0, -x - y, at);
    offer(1, x - y, at);
    offer(2, x + y, at);
    offer(3, y - x, at);
  }
  const corner = (index: number, dx: number, dy: number): Point => ({
    x: (furthest[index] % width) + dx,
    y: Math.floor(furthest[index] / width) + dy,
  });
  return [corner(0, 0, 0), corner(1, 1, 0), corner(2, 1, 1), corner(3, 0, 1)];
}

function toTile([a, b, c, d]: Corners, area: number): Tile | undefined {
  const twist = lengthOf(plus(minus(a, b), minus(c, d)));
  // A number that touches the lines bites off the top left corner, so the other three count for more.
  const [across, down] = [minus(c, d), minus(c, b)];
  const spanned = cross(across, down);
  const size = Math.sqrt(Math.max(0, spanned));
  const aspect = lengthOf(across) / lengthOf(down);
  const isSquare = aspect > 0.6 && aspect < 1.66 && spanned > 0.85 * lengthOf(across) * lengthOf(down);
  const isFilled = area > 0.4 * spanned && area < 1.65 * spanned;
  if (size < MIN_SIDE || !isSquare || !isFilled || twist > 0.6 * size) return undefined;
  return { centre: centreOf([b, d]), across, down, size };
}

/** `scale` is the image's size relative to the picture, in whose pixels the tiles are given. */
export function findTiles(image: Gray, scale: number, paperOf: PaperFinder): Tile[] {
  const tiles: Tile[] = [];
  forEachRegion(paperOf(image), image.width, (box, pixels) => {
    const sides = [widthOf(box), heightOf(box)];
    if (Math.min(...sides) < MIN_SIDE || Math.max(...sides) > MAX_SIDE) return;
    const tile = toTile(findCorners(pixels, image.width), pixels.length);
    if (tile) tiles.push(tile);
  });
  return tiles.map(({ centre, across, down, size }) => ({
    centre: scaled(centre, 1 / scale),
    across: scaled(across, 1 / scale),
    down: scaled(down, 1 / scale),
    size: size / scale,
  }));
}
