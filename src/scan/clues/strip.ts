// Cuts one line of text out of the picture as OCR likes it: level, black on white, and of a fixed height.
import { type Gray, paintGray, sampleAt, WHITE } from '../image/gray';
import { type Box, boxAround, heightOf, widthOf } from '../image/regions';
import { clamp, median, quantile, range } from '../stats';
import type { Strand } from './lines';

export interface Strip {
  image: Gray;
  /** In the picture: the height of a capital, and of the baseline at its left end. */
  size: number;
  baseline: number;
  /** From a column of the strip to a column of the picture. */
  toPicture(x: number): number;
  hasBlank: boolean;
}

const CAPITAL_HEIGHT = 26;
/** The room for accents above the baseline and for descenders below it, in capitals. */
const ASCENT = 1.3;
const DESCENT = 0.45;
const PADDING = 10;
/** Pixels added to each space between words, as OCR runs closely set words together. */
const EXTRA_SPACE = 7;
/** Ink fainter than this share of a letter's is grain. */
const GRAIN = 0.1;

/** OCR misreads a blank ("___") and what is next to it, so each is drawn as a row of aitches instead. */
export const BLANK_STAND_IN = /H[Hh]+|h+H+/g;

const centreOf = (box: Box): number => (box.left + box.right) / 2;

/** Medians throughout, as descenders and quotation marks are not on the baseline. */
function fitBaseline(letters: Box[]): (x: number) => number {
  const half = letters.length >> 1;
  const slopeOf = (edge: 'top' | 'bottom'): number[] =>
    range(letters.length - half).map((i) => {
      const [from, to] = [letters[i], letters[i + half]];
      return (to[edge] - from[edge]) / Math.max(1, centreOf(to) - centreOf(from));
    });
  const slope =
    letters.length >= 7 ? median([...slopeOf('bottom'), ...slopeOf('bottom'), ...slopeOf('top')]) : 0;
  const height = quantile(
    letters.map((letter) => letter.bottom - slope * centreOf(letter)),
    0.4,
  );
  return (x) => height + slope * x;
}

function findBlanks({ specks }: Strand, baseline: (x: number) => number, size: number): Box[] {
  const rules = specks
    .filter(
      (speck) =>
        widthOf(speck) > 2.5 * heightOf(speck) && speck.bottom > baseline(centreOf(speck)) - 0.12 * size,
    )
    .sort((a, b) => a.left - b.left);
  const blanks: Box[] = [];
  for (const rule of rules) {
    const last = blanks.at(-1);
    if (last && rule.left - last.right < 0.3 * size) blanks[blanks.length - 1] = boxAround([last, rule]);
    else blanks.push(rule);
  }
  return blanks.filter((blank) => widthOf(blank) > 0.9 * size);
}

/** Catmull-Rom interpolation, which keeps small print sharper than bilinear does. */
function sampleSharply(image: Gray, x: number, y: number): number {
  const spline = (t: number, at: (step: number) => number): number => {
    const [a, b, c, d] = [at(-1), at(0), at(1), at(2)];
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  };
  const [left, top] = [Math.floor(x - 0.5) + 0.5, Math.floor(y - 0.5) + 0.5];
  return spline(y - top, (down) => spline(x - left, (across) => sampleAt(image, left + across, top + down)));
}

function darkestIn({ data, width }: Gray, { left, top, right, bottom }: Box): number {
  const rows = range(bottom - top).map((y) =>
    data.subarray((top + y) * width + left, (top + y) * width + right),
  );
  return Math.max(...rows.map((row) => Math.max(...row)));
}

/** The middles of the spaces between words. */
function findSpaces({ letters, specks }: Strand, size: number): number[] {
  const gaps: { middle: number; width: number }[] = [];
  let reached = Infinity;
  for (const { left, right } of [...letters, ...specks].sort((a, b) => a.left - b.left)) {
    if (left > reached) gaps.push({ middle: (left + reached) / 2, width: left - reached });
    reached = reached === Infinity ? right : Math.max(reached, right);
  }
  const narrowest = Math.max(
    0.34 * size,
    2.2 *
      quantile(
        gaps.map(({ width }) => width),
        0.4,
      ),
  );
  return gaps.filter(({ width }) => width > narrowest).map(({ middle }) => middle);
}

/** Whether a point is inked in the stand-in for a blank. `height` is in capitals above the baseline. */
function isStandIn(blank: Box, x: number, height: number, size: number): boolean {
  const count = Math.max(2, Math.round(widthOf(blank) / size));
  const across = (((x - blank.left) / widthOf(blank)) * count) % 1;
  const fromMiddle = Math.abs(across - 0.5);
  return (
    height > 0 && height < 1 && fromMiddle < 0.41 && (fromMiddle > 0.27 || Math.abs(height - 0.52) < 0.06)
  );
}

/** `usualSize` stands in for a line such as "are", which has no tall letter to measure. */
export function cutStrip(depth: Gray, strand: Strand, usualSize: number): Strip {
  const baseline = fitBaseline(strand.letters);
  const measured = quantile(
    strand.letters.map((letter) => baseline(centreOf(letter)) - letter.top),
    0.9,
  );
  const size = measured > 0.6 * usualSize ? Math.max(measured, usualSize) : Math.max(measured, strand.size);
  const step = size / CAPITAL_HEIGHT;
  const full = Math.max(1, median(strand.letters.map((letter) => darkestIn(depth, letter))));
  const blanks = findBlanks(strand, baseline, size);
  const spaces = findSpaces(strand, size);
  const columns = range(Math.ceil(widthOf(strand) / step) + 2 * PADDING).flatMap((column) => {
    const x = strand.left + (column + 0.5 - PADDING) * step;
    const isSpace = spaces.some((middle) => middle >= x && middle < x + step);
    return range(isSpace ? 1 + EXTRA_SPACE : 1).map((extra) => ({
      x,
      isEmpty: extra > 0 || x < strand.left - 2 || x > strand.right + 2,
      blank: blanks.find(({ left, right }) => x > left && x < right),
    }));
  });
  const rows = Math.ceil((ASCENT + DESCENT) * CAPITAL_HEIGHT) + 2 * PADDING;
  const image = paintGray(columns.length, rows, (column, row) => {
    const { x, isEmpty, blank } = columns[column];
    const height = ASCENT - (row + 0.5 - PADDING) / CAPITAL_HEIGHT;
    if (isEmpty || height > ASCENT || height < -DESCENT) return WHITE;
    if (blank) return isStandIn(blank, x, height, size) ? 0 : WHITE;
    return (WHITE * (1 - sampleSharply(depth, x, baseline(x) - height * size) / full)) / (1 - GRAIN);
  });
  const toPicture = (column: number): number => columns[clamp(column, 0, columns.length - 1)].x;
  return { image, size, baseline: baseline(strand.left), toPicture, hasBlank: blanks.length > 0 };
}
