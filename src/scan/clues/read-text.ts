import type { Job } from '../../common/job';
import type { Mesh } from '../grid/mesh';
import type { Gray } from '../image/gray';
import { type Box, boxAroundPoints, heightOf, widthOf } from '../image/regions';
import { median } from '../stats';
import { findStrands, findWords, type Strand } from './lines';
import { findLoneSigns } from './lone-signs';
import { type Page, preparePage } from './page';
import { BLANK_STAND_IN, cutStrip, type Strip } from './strip';

export interface PrintedWord {
  text: string;
  left: number;
  /** From 0 to 100. */
  confidence: number;
  /** Whether the lexicon had it as it was read. Absent for figures and signs. */
  spelling?: 'known' | 'unknown';
}

/** The OCR engine: reads an image of one line of black text on white. */
export type ReadLine = (image: Gray) => Promise<PrintedWord[]>;

/** A line of text. All but `box` is measured on the levelled page. */
export interface TextLine {
  words: PrintedWord[];
  left: number;
  /** The height of the baseline at its left end, and the height of a capital. */
  baseline: number;
  size: number;
  /** Where it is in the picture. */
  box: Box;
  /** Whether it runs into the edge of the picture. */
  cutOff: boolean;
  /** How many dots, commas, accents and the like OCR was shown. */
  specks?: number;
  /** Its page in a PDF, where a clue may run on to the next. */
  page?: number;
  /** From a PDF's text layer, so there is nothing in it to mend. */
  typed?: boolean;
}

/** A broadsheet page has fewer lines than this. Past it, the shortest are left unread. */
const MAX_LINES = 600;
/** The confidence in a sign that is told by its shape alone. */
const GUESSED = 50;

/** Whether a strand is only the gaps in a longer one of the other polarity, or splinters of its thin letters. */
function isShadowOf(strand: Strand, other: Strand, isSameInk: boolean): boolean {
  if (other.letters.length <= strand.letters.length) return false;
  const width = Math.min(strand.right, other.right) - Math.max(strand.left, other.left);
  const height = Math.min(strand.bottom, other.bottom) - Math.max(strand.top, other.top);
  return isSameInk
    ? strand.size < 0.7 * other.size && width > 0.5 * widthOf(strand) && height > 0.8 * heightOf(strand)
    : width > 0.5 * widthOf(strand) && height > 0.3 * heightOf(strand);
}

function chooseStrands({ inks }: Page): { depth: Gray; strand: Strand }[] {
  const usualHeight = median(
    inks.flatMap(({ marks }) => findWords(marks).flatMap(({ letters }) => letters.map(heightOf))),
  );
  const found = inks.flatMap(({ depth, marks }) =>
    findStrands(marks, usualHeight).map((strand) => ({ depth, strand })),
  );
  return found
    .filter(
      ({ depth, strand }) => !found.some((other) => isShadowOf(strand, other.strand, other.depth === depth)),
    )
    .sort((a, b) => b.strand.letters.length - a.strand.letters.length)
    .slice(0, MAX_LINES);
}

async function readWords(
  { image, toPage, hasBlank, hasLongDash }: Strip,
  readLine: ReadLine,
): Promise<PrintedWord[]> {
  return (await readLine(image)).map(({ text, left, confidence }) => {
    const restored = hasBlank ? text.replace(BLANK_STAND_IN, '___') : text;
    return {
      text: hasLongDash ? restored : restored.replace(/(?<=\S)—|—(?=\S)/g, '-'),
      left: toPage(left),
      confidence: restored === text ? confidence : 100,
    };
  });
}

/** Reads the text that lies outside the grid, reporting the share that is done. */
export async function readText(
  picture: Gray,
  mesh: Mesh | undefined,
  readLine: ReadLine,
  job: Job<number>,
): Promise<TextLine[]> {
  const page = preparePage(picture, mesh);
  await job.checkpoint();
  const strands = chooseStrands(page);
  const usualSize = median(strands.flatMap(({ strand }) => strand.letters.map(() => strand.size)));
  const inPicture = ({ left, top, right, bottom }: Box): Box =>
    boxAroundPoints([left, right].flatMap((x) => [top, bottom].map((y) => page.toPicture({ x, y }))));
  const lines: TextLine[] = [];
  for (const [index, { depth, strand }] of strands.entries()) {
    job.report(index / strands.length);
    await job.checkpoint();
    const strip = cutStrip(depth, strand, usualSize);
    const words = await readWords(strip, readLine);
    const { left } = strand;
    const box = inPicture(strand);
    const cutOff = box.right >= picture.width - 1 || box.bottom >= picture.height - 1;
    if (words.length > 0)
      lines.push({
        words,
        left,
        baseline: strip.baseline,
        size: strip.size,
        box,
        cutOff,
        specks: strip.specks,
      });
  }
  const size = median(lines.map((line) => line.size));
  const { marks } = page.inks.find(({ depth }) => depth === strands[0]?.depth) ?? page.inks[0];
  const signs = findLoneSigns(
    marks,
    strands.map(({ strand }) => strand),
    size,
  ).map((sign) => ({
    words: [{ text: sign.text, left: sign.left, confidence: GUESSED }],
    left: sign.left,
    baseline: sign.bottom,
    size,
    box: inPicture(sign),
    cutOff: false,
  }));
  return [...lines, ...signs];
}
