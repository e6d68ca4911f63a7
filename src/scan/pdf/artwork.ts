// What a typeset page shows besides its text. Only there can a grid be, which spares most of the search.
import type { Mesh } from '../grid/mesh';
import { type Gray, WHITE } from '../image/gray';
import { type Box, boxAroundPoints } from '../image/regions';
import type { DrawnPage } from './document';
import { boxOf } from './runs';

const MIN_STEP = 6;
/** A row of pixels through a grid meets at least two lines, each with two edges. */
const MIN_EDGES = 4;
const MIN_ROWS = 30;
/** In pixels: enough for a row of blocks at a grid's side, which has few edges. */
const MARGIN = 60;

export const grown = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

/** A copy with the boxes painted over. */
export function paintedOver({ width, height, data }: Gray, boxes: Box[], level = WHITE): Gray {
  const copy = data.slice();
  for (const { left, top, right, bottom } of boxes) {
    const [from, to] = [Math.max(0, Math.floor(left)), Math.min(width, Math.ceil(right))];
    for (let y = Math.max(0, Math.floor(top)); y < bottom; y++)
      copy.fill(level, y * width + from, y * width + to);
  }
  return { width, height, data: copy };
}

/** Undefined for a page of nothing but text and rules. */
export function findArtwork({ gray, runs }: DrawnPage): Box | undefined {
  const { width, height, data } = gray;
  const boxes = runs.map((run) => grown(boxOf(run), 0.15 * run.em));
  const isText = paintedOver({ width, height, data: new Uint8ClampedArray(data.length) }, boxes, 1).data;
  const box = { left: width, top: height, right: 0, bottom: 0 };
  let rows = 0;
  for (let y = 0; y < height; y++) {
    let [edges, first, last] = [0, 0, 0];
    for (let x = 1, at = y * width + 1; x < width; x++, at++) {
      if (Math.abs(data[at] - data[at - 1]) < MIN_STEP || isText[at]) continue;
      if (edges++ === 0) first = x;
      last = x;
    }
    if (edges < MIN_EDGES) continue;
    if (rows++ === 0) box.top = y;
    Object.assign(box, { left: Math.min(box.left, first), right: Math.max(box.right, last), bottom: y });
  }
  return rows < MIN_ROWS ? undefined : grown(box, MARGIN);
}

/** The page as if a grid, and all that is written in it, were not there. */
export function withoutGrid(page: DrawnPage, mesh: Mesh): DrawnPage {
  const box = grown(boxAroundPoints(mesh.points), 4);
  const runs = page.runs.filter(
    ({ left, right, baseline }) =>
      right < box.left || left > box.right || baseline < box.top || baseline > box.bottom,
  );
  return { ...page, runs, gray: paintedOver(page.gray, [box]) };
}
