import type { Job } from '../../common/job';
import { cross, minus } from '../grid/geometry';
import { cornersOf, type Mesh, scaleMesh } from '../grid/mesh';
import { type Gray, shrink } from '../image/gray';
import { type Box, heightOf, widthOf } from '../image/regions';
import { median } from '../stats';
import { findInks, type Ink } from './ink';
import { findStrands, type Strand, usualLetterHeight } from './lines';
import { BLANK_STAND_IN, cutStrip, type Strip } from './strip';

export interface Word {
  text: string;
  left: number;
  right: number;
  /** From 0 to 100. */
  confidence: number;
}

/** The OCR engine: reads an image of one line of black text on white. */
export type ReadLine = (image: Gray) => Promise<Word[]>;

/** A line of text and its place in the picture. */
export interface TextLine extends Box {
  words: Word[];
  /** The height of a capital. */
  size: number;
  /** The baseline's height at the left end, which is not `bottom` when the line slopes. */
  baseline: number;
  /** Whether it runs into the edge of the picture. */
  cutOff: boolean;
}

const MAX_TEXT_PIXELS = 6e6;
/** A broadsheet page has fewer lines than this. Past it, the shortest are left unread. */
const MAX_LINES = 600;
/** More marks than this are grain or halftone, which a smaller copy averages away. */
const MAX_MARKS = 30_000;

function outsideOf(mesh: Mesh | undefined): (box: Box) => boolean {
  if (!mesh) return () => true;
  const corners = cornersOf(mesh, -0.1, -0.1, mesh.cols + 0.2, mesh.rows + 0.2);
  return ({ left, right, top, bottom }) => {
    const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    return corners.some((corner, i) => cross(minus(corners[(i + 1) % 4], corner), minus(centre, corner)) < 0);
  };
}

function findInksAtBestScale(
  picture: Gray,
  mesh: Mesh | undefined,
  scale: number,
): { inks: Ink[]; scale: number } {
  const isOutside = outsideOf(mesh && scaleMesh(mesh, scale));
  const inks = findInks(shrink(picture, scale)).map((ink) => ({
    ...ink,
    marks: ink.marks.filter(isOutside),
  }));
  const isGrainy = inks.some(({ marks }) => marks.length > MAX_MARKS);
  return isGrainy ? findInksAtBestScale(picture, mesh, scale * 0.7) : { inks, scale };
}

/** Whether a strand is only the gaps in a longer one of the other polarity. */
function isShadowOf(strand: Strand, other: Strand): boolean {
  const width = Math.min(strand.right, other.right) - Math.max(strand.left, other.left);
  const height = Math.min(strand.bottom, other.bottom) - Math.max(strand.top, other.top);
  return (
    other.letters.length > strand.letters.length &&
    width > 0.5 * widthOf(strand) &&
    height > 0.3 * heightOf(strand)
  );
}

async function readWords({ image, toPicture, hasBlank }: Strip, readLine: ReadLine): Promise<Word[]> {
  return (await readLine(image)).map(({ text, left, right, confidence }) => {
    const place = { left: toPicture(left), right: toPicture(right) };
    const restored = hasBlank ? text.replace(BLANK_STAND_IN, '___') : text;
    return { ...place, text: restored, confidence: restored === text ? confidence : 100 };
  });
}

/** Reads the text that lies outside the grid, reporting the share that is done. */
export async function readText(
  picture: Gray,
  mesh: Mesh | undefined,
  readLine: ReadLine,
  job: Job<number>,
): Promise<TextLine[]> {
  const { inks, scale } = findInksAtBestScale(
    picture,
    mesh,
    Math.min(1, Math.sqrt(MAX_TEXT_PIXELS / picture.data.length)),
  );
  await job.checkpoint();
  const usualHeight = usualLetterHeight(inks.flatMap(({ marks }) => marks));
  const found = inks.flatMap(({ depth, marks }) =>
    findStrands(marks, usualHeight).map((strand) => ({ depth, strand })),
  );
  const chosen = found
    .filter(
      ({ depth, strand }) =>
        !found.some((other) => other.depth !== depth && isShadowOf(strand, other.strand)),
    )
    .sort((a, b) => b.strand.letters.length - a.strand.letters.length)
    .slice(0, MAX_LINES);
  const usualSize = median(chosen.flatMap(({ strand }) => strand.letters.map(() => strand.size)));

  const lines: TextLine[] = [];
  for (const [index, { depth, strand }] of chosen.entries()) {
    job.report(index / chosen.length);
    await job.checkpoint();
    const strip = cutStrip(depth, strand, usualSize);
    const words = await readWords(strip, readLine);
    if (words.length === 0) continue;
    const { left, top, right, bottom } = strand;
    lines.push({
      words: words.map((word) => ({ ...word, left: word.left / scale, right: word.right / scale })),
      left: left / scale,
      top: top / scale,
      right: right / scale,
      bottom: bottom / scale,
      size: strip.size / scale,
      baseline: strip.baseline / scale,
      cutOff: right >= depth.width - 1 || bottom >= depth.height - 1,
    });
  }
  return lines;
}
