// Cuts one line of text out of the page as OCR likes it: level, black on white, and of a fixed height.
import { type Gray, paintGray, sampleAt, WHITE } from '../image/gray';
import { type Box, forEachRegion, heightOf, widthOf } from '../image/regions';
import { clamp, median, quantile, range } from '../stats';
import { centreOf, slopeOf, type Strand } from './lines';

export interface Strip {
  image: Gray;
  /** On the page: the height of a capital, and of the baseline at its left end. */
  size: number;
  baseline: number;
  /** From a column of the strip to a column of the page. */
  toPage(column: number): number;
  hasBlank: boolean;
  /** Without one, whatever OCR takes for a long dash is a hyphen. */
  hasLongDash: boolean;
  /** How many dots, commas, accents and the like it shows. */
  specks: number;
}

/** In pixels of the strip. */
const CAPITAL = 26;
const PADDING = 10;
const ASCENT = 34;
const DESCENT = 12;
const BASELINE = PADDING + ASCENT;
const HEIGHT = BASELINE + DESCENT + PADDING;
/** Added to each space between words, as OCR runs closely set words together. */
const EXTRA_SPACE = 7;
/** Ink fainter than this share of a letter's is grain. */
const GRAIN = 0.1;
/** Levels below which a pixel is ink. A thin serif is paler, and must not pass for a space. */
const INK = 0.62 * WHITE;
const HAIRLINE = 0.69 * WHITE;
const FAINT = 0.85 * WHITE;

/** OCR misreads a blank ("___") and what is next to it, so each is drawn as a row of aitches instead. */
export const BLANK_STAND_IN = /H[Hh]+|h+H+/g;

/** A stretch of columns. */
interface Span {
  from: number;
  length: number;
}

/** Catmull-Rom interpolation, which keeps small print sharper than bilinear does. */
function sampleSharply(image: Gray, x: number, y: number): number {
  const spline = (t: number, a: number, b: number, c: number, d: number): number =>
    b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  const left = Math.floor(x - 0.5) + 0.5;
  const top = Math.floor(y - 0.5) + 0.5;
  const along = (row: number): number =>
    spline(
      x - left,
      sampleAt(image, left - 1, row),
      sampleAt(image, left, row),
      sampleAt(image, left + 1, row),
      sampleAt(image, left + 2, row),
    );
  return spline(y - top, along(top - 1), along(top), along(top + 1), along(top + 2));
}

function deepestIn({ data, width }: Gray, { left, top, right, bottom }: Box): number {
  const rows = range(bottom - top).map((y) =>
    data.subarray((top + y) * width + left, (top + y) * width + right),
  );
  return Math.max(...rows.map((row) => Math.max(...row)));
}

/** Runs of columns that pass a test, bridging breaks of up to `slack` columns. */
function spansWhere(width: number, test: (column: number) => boolean, slack = 0): Span[] {
  const spans: Span[] = [];
  for (const column of range(width).filter(test)) {
    const last = spans.at(-1);
    if (last && column - last.from - last.length <= slack) last.length = column - last.from + 1;
    else spans.push({ from: column, length: 1 });
  }
  return spans;
}

const covers = ({ from, length }: Span, column: number): boolean => column >= from && column < from + length;

function hasInk({ data, width }: Gray, column: number, top: number, bottom: number, level = INK): boolean {
  for (let row = top; row < bottom; row++) if (data[row * width + column] < level) return true;
  return false;
}

/** Rubs out the tips of letters from the lines above and below, which OCR takes for punctuation. */
function eraseNeighbours({ data, width }: Gray): void {
  const mask = Uint8Array.from(data, (level) => Number(level < INK));
  const own = mask.slice();
  const strays: number[] = [];
  forEachRegion(mask, width, (box, pixels) => {
    const isAbove = box.top <= PADDING && box.bottom < BASELINE - 0.8 * CAPITAL;
    // A blank may touch the line below.
    const isBelow = box.bottom >= HEIGHT - PADDING && box.top > BASELINE && widthOf(box) < CAPITAL;
    if (isAbove || isBelow) strays.push(...pixels);
  });
  for (const at of strays) own[at] = 0;
  const halo = range(25).map((i) => (Math.floor(i / 5) - 2) * width + (i % 5) - 2);
  for (const at of strays) for (const step of halo) if (!own[at + step]) data[at + step] = WHITE;
}

/** A blank is ink at or under the baseline with nothing above it, for longer than any comma. */
function findBlanks(line: Gray): Span[] {
  const isRule = (column: number): boolean =>
    !hasInk(line, column, BASELINE - CAPITAL, BASELINE - 4) &&
    hasInk(line, column, BASELINE, BASELINE + DESCENT - 2);
  return spansWhere(line.width, isRule, 3).filter(({ length }) => length > 1.1 * CAPITAL);
}

function hasLongDash(line: Gray): boolean {
  const [top, bottom] = [BASELINE - Math.round(0.62 * CAPITAL), BASELINE - Math.round(0.2 * CAPITAL)];
  const isDash = (column: number): boolean =>
    hasInk(line, column, top, bottom, HAIRLINE) &&
    !hasInk(line, column, BASELINE - CAPITAL, top) &&
    !hasInk(line, column, bottom, BASELINE);
  return spansWhere(line.width, isDash).some(({ length }) => length > 1.05 * CAPITAL);
}

/** A letter may come apart at its hairlines, so what touches another mark's box is no speck. */
function countSpecks({ data, width }: Gray): number {
  const marks: Box[] = [];
  const mask = Uint8Array.from(data, (level) => Number(level < FAINT));
  forEachRegion(mask, width, (box, pixels) => {
    if (pixels.length > 4 && pixels.some((at) => data[at] < INK)) marks.push(box);
  });
  const overlap = (a: Box, b: Box): boolean =>
    a !== b && centreOf(a) > b.left && centreOf(a) < b.right && a.bottom > b.top && a.top < b.bottom;
  const isSmall = (box: Box): boolean => Math.max(heightOf(box), widthOf(box)) < 0.58 * CAPITAL;
  const isBetween = ({ top, bottom }: Box): boolean =>
    top > BASELINE - 0.75 * CAPITAL && bottom < BASELINE + 3;
  return marks.filter(
    (box) => isSmall(box) && !(isBetween(box) && marks.some((other) => overlap(box, other))),
  ).length;
}

/** Between this line's gaps within words and its clear spaces, since some faces set words very close. */
function spaceThreshold(gaps: number[]): number {
  const withinWords = quantile(gaps, 0.4);
  const clear = Math.max(0.3 * CAPITAL, 2.2 * withinWords);
  const spaces = gaps.filter((gap) => gap > clear && gap < 0.6 * CAPITAL);
  if (spaces.length === 0) return clear;
  return clamp((withinWords + quantile(spaces, 0.4)) / 2, Math.max(0.2 * CAPITAL, 1.7 * withinWords), clear);
}

/** The middle column of each space between words. */
function findSpaces(line: Gray, blanks: Span[]): number[] {
  const isClear = (column: number): boolean =>
    !hasInk(line, column, BASELINE - CAPITAL, BASELINE + 2, HAIRLINE) &&
    !blanks.some((blank) => covers(blank, column));
  const gaps = spansWhere(line.width, isClear).slice(1, -1);
  const narrowest = spaceThreshold(gaps.map(({ length }) => length));
  const isBesideBlank = ({ from, length }: Span): boolean =>
    blanks.some((blank) => covers(blank, from - 1) || covers(blank, from + length));
  return gaps
    .filter((gap) => gap.length > (isBesideBlank(gap) ? 0.26 * CAPITAL : narrowest))
    .map(({ from, length }) => from + (length >> 1));
}

function isStandIn({ from, length }: Span, column: number, row: number): boolean {
  const count = Math.max(2, Math.round(length / CAPITAL));
  const fromMiddle = Math.abs(((((column + 0.5 - from) / length) * count) % 1) - 0.5);
  const height = (BASELINE - row - 0.5) / CAPITAL;
  return (
    height > 0 && height < 1 && fromMiddle < 0.41 && (fromMiddle > 0.27 || Math.abs(height - 0.52) < 0.06)
  );
}

/** `usualSize` stands in for a line such as "are", which has no tall letter to measure. */
function measure(strand: Strand, usualSize: number): { baselineAt(x: number): number; size: number } {
  // Brackets reach above and below the rest, and are most of a line such as "(4)".
  const plain = strand.letters.filter(
    (mark) => heightOf(mark) < 1.12 * usualSize || widthOf(mark) > 0.4 * heightOf(mark),
  );
  const letters = plain.length > 0 ? plain : strand.letters;
  const slope = slopeOf(letters) ?? 0;
  const start = quantile(
    letters.map((letter) => letter.bottom - slope * centreOf(letter)),
    0.4,
  );
  const baselineAt = (x: number): number => start + slope * x;
  const measured = quantile(
    letters.map((letter) => baselineAt(centreOf(letter)) - letter.top),
    0.9,
  );
  return { baselineAt, size: Math.max(measured, measured > 0.6 * usualSize ? usualSize : strand.size) };
}

export function cutStrip(depth: Gray, strand: Strand, usualSize: number): Strip {
  const { baselineAt, size } = measure(strand, usualSize);
  const step = size / CAPITAL;
  const full = Math.max(1, median(strand.letters.map((letter) => deepestIn(depth, letter))));
  const xOf = (column: number): number => strand.left + (column + 0.5 - PADDING) * step;
  const line = paintGray(Math.ceil(widthOf(strand) / step) + 2 * PADDING, HEIGHT, (column, row) => {
    const x = xOf(column);
    if (row < PADDING || row >= HEIGHT - PADDING || x < strand.left - 2 || x > strand.right + 2) return WHITE;
    const ink = sampleSharply(depth, x, baselineAt(x) + (row + 0.5 - BASELINE) * step) / full;
    return (WHITE * (1 - ink)) / (1 - GRAIN);
  });

  eraseNeighbours(line);
  const blanks = findBlanks(line);
  const spaces = findSpaces(line, blanks);
  const columns = range(line.width).flatMap((column) => {
    const blank = blanks.find((span) => covers(span, column));
    return range(spaces.includes(column) ? 1 + EXTRA_SPACE : 1).map((extra) => ({
      column,
      blank,
      isExtra: extra > 0,
    }));
  });
  const image = paintGray(columns.length, HEIGHT, (x, row) => {
    const { column, blank, isExtra } = columns[x];
    if (blank) return isStandIn(blank, column, row) ? 0 : WHITE;
    return isExtra ? WHITE : line.data[row * line.width + column];
  });
  const toPage = (x: number): number => xOf(columns[clamp(x, 0, columns.length - 1)].column);
  return {
    image,
    size,
    baseline: baselineAt(strand.left),
    toPage,
    hasBlank: blanks.length > 0,
    hasLongDash: hasLongDash(line),
    specks: countSpecks(line),
  };
}
