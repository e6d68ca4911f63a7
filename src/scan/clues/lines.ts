// Strings marks into lines of text that stop at the gaps between columns. Distances are in `size`s, the height
// of a capital.
import { type Box, boxAround, heightOf, widthOf } from '../image/regions';
import { bestBy, clamp, median, quantile } from '../stats';

export interface Strand extends Box {
  size: number;
  /** Marks tall enough to be letters, from left to right. */
  letters: Box[];
}

const MIN_LETTER_HEIGHT = 4;
const LETTER_GAP = 0.7;
const WORD_GAP = 2;
/** A blank that touches the line below leaves a gap this wide. */
const BLANK_GAP = 5;
const JUSTIFIED_GAP = 9;
/** A clue's number may stand this far from its text, if it is no wider than `NUMBER_WIDTH`. */
const NUMBER_GAP = 3.6;
const NUMBER_WIDTH = 2.9;
/** In a table, where nothing but numbers stands in their column. */
const TABLE_GAP = 7;

export const centreOf = (box: Box): number => (box.left + box.right) / 2;
const middleOf = (box: Box): number => (box.top + box.bottom) / 2;
const sizeOf = (letters: Box[]): number => quantile(letters.map(heightOf), 0.85);

/** The height of a strand's middle near one end; a line may slope. */
const levelNear = ({ letters }: Strand, end: 'left' | 'right'): number =>
  median((end === 'left' ? letters.slice(0, 3) : letters.slice(-3)).map(middleOf));

function extend(strand: Strand, box: Box): void {
  Object.assign(strand, boxAround([strand, box]));
}

function absorb(line: Strand, piece: Strand): void {
  line.letters = [...line.letters, ...piece.letters].sort((a, b) => a.left - b.left);
  line.size = sizeOf(line.letters);
  extend(line, piece);
}

function chainLetters(letters: Box[], usualHeight: number): Strand[] {
  const strands: Strand[] = [];
  let open: Strand[] = [];
  for (const letter of letters.toSorted((a, b) => a.left - b.left)) {
    const height = heightOf(letter);
    open = open.filter(({ right, size }) => letter.left - right < LETTER_GAP * Math.max(size, usualHeight));
    const crossed = open.filter((strand) => {
      const level = levelNear(strand, 'right');
      return letter.top < level && letter.bottom > level && height > 1.3 * strand.size;
    });
    // A descender that touches the next line makes one mark of two letters. It only bridges both lines.
    if (crossed.length > 1) {
      for (const strand of crossed) strand.right = Math.max(strand.right, letter.right);
      continue;
    }
    const near = open.filter(
      ({ top, bottom, size }) => letter.top < bottom && letter.bottom > top && height < 2.2 * size,
    );
    const misfit = (strand: Strand): number =>
      Math.abs(middleOf(letter) - levelNear(strand, 'right')) / clamp(strand.size, height, 1.5 * height);
    const strand = bestBy(near, (candidate) => -misfit(candidate));
    if (strand && misfit(strand) < 0.5) {
      strand.letters.push(letter);
      strand.size = sizeOf(strand.letters.slice(-12));
      extend(strand, letter);
    } else {
      open.push({ ...letter, size: height, letters: [letter] });
      strands.push(open[open.length - 1]);
    }
  }
  return strands.map((strand) => ({ ...strand, size: sizeOf(strand.letters) }));
}

/** Sweeps both ways, so that a run of dots or a blank can lead a strand as well as trail it. */
function attachSpecks(strands: Strand[], specks: Box[], usualHeight: number): void {
  const attach = (speck: Box): boolean => {
    const gapTo = (strand: Strand): number => Math.max(strand.left - speck.right, speck.left - strand.right);
    const near = strands.filter((strand) => {
      const size = Math.max(strand.size, usualHeight);
      if (speck.bottom < strand.top - size || speck.top > strand.bottom + size || gapTo(strand) > size)
        return false;
      const closest = strand.letters.toSorted(
        (a, b) => Math.abs(a.left - speck.left) - Math.abs(b.left - speck.left),
      );
      const below = (middleOf(speck) - median(closest.slice(0, 5).map(({ bottom }) => bottom))) / size;
      // Quotation marks stand high above a word that has no tall letter.
      return below > -Math.max(1.2, (1.5 * usualHeight) / size) && below < 0.4 && widthOf(speck) < 8 * size;
    });
    const strand = bestBy(
      near,
      (candidate) => -Math.max(0, gapTo(candidate)) - Math.abs(middleOf(candidate) - middleOf(speck)),
    );
    if (strand) extend(strand, speck);
    return strand !== undefined;
  };
  const leftOver = specks.toSorted((a, b) => a.left - b.left).filter((speck) => !attach(speck));
  leftOver.reverse().forEach(attach);
}

/** How many of the lines above and below start where this one does, and how many run through the gap before it. */
function countNeighbours(strand: Strand, strands: Strand[]): { aligned: number; crossing: number } {
  const { left, size } = strand;
  const around = strands.filter(
    (other) => other !== strand && Math.abs(middleOf(other) - middleOf(strand)) < 9 * size,
  );
  const aligned = around.filter((other) => Math.abs(other.left - left) < size).length;
  const crossing = around.filter(
    (other) => other.left < left - 1.2 * size && other.right > left - 0.3 * size,
  ).length;
  return { aligned, crossing };
}

const isNarrow = (strand: Strand, size: number): boolean =>
  widthOf(strand) < NUMBER_WIDTH * size && strand.letters.length <= 4;

/** Tells the next column's numbers from a clue's text, after a short word that ends a justified line. */
function standsAmongNumbers(phrase: Strand, strands: Strand[]): boolean {
  const { right, size } = phrase;
  const flush = strands.filter(
    (other) =>
      Math.abs(middleOf(other) - middleOf(phrase)) < 12 * size && Math.abs(other.right - right) < size / 6,
  );
  return flush.length > 4 && flush.every((other) => isNarrow(other, size) && other.letters.length <= 3);
}

/** Whether other numbers stand above or below this one, and no more than a heading between them and the text. */
function isInMargin(number: Strand, text: Strand, strands: Strand[]): boolean {
  const { size } = text;
  const inMargin = strands.filter(
    (other) =>
      Math.abs(middleOf(other) - middleOf(number)) < 12 * size &&
      other.right > number.left &&
      other.left < text.left - size,
  );
  const numbers = inMargin.filter((other) => isNarrow(other, size)).length;
  return numbers > 2 && inMargin.length - numbers <= 1;
}

/** Whether a gap is part of a clear channel that runs up and down the page, as between two columns. */
function isGutter(line: Strand, phrase: Strand, strands: Strand[]): boolean {
  const { size } = phrase;
  const around = strands.filter((other) => Math.abs(middleOf(other) - middleOf(phrase)) < 9 * size);
  for (let x = line.right + size / 2; x < phrase.left - size / 2; x += size / 4) {
    if (!around.some(({ left, right }) => left < x + size / 4 && right > x - size / 4)) return true;
  }
  return false;
}

function joinPhrases(phrases: Strand[]): Strand[] {
  const lines: Strand[] = [];
  for (const phrase of phrases.toSorted((a, b) => a.left - b.left)) {
    const joins = (line: Strand): boolean => {
      const size = Math.max(line.size, phrase.size);
      const gap = (phrase.left - line.right) / size;
      if (gap > TABLE_GAP || gap < -1 || size > 2 * Math.min(line.size, phrase.size)) return false;
      if (Math.abs(levelNear(line, 'right') - levelNear(phrase, 'left')) > (0.6 + 0.08 * gap) * size)
        return false;
      const isNumber = isNarrow(line, size);
      if (gap < LETTER_GAP || (isNumber && gap < NUMBER_GAP && !standsAmongNumbers(phrase, phrases)))
        return true;
      if (isNumber && gap >= NUMBER_GAP && isInMargin(line, phrase, phrases)) return true;
      if (gap > BLANK_GAP) return false;
      const { aligned, crossing } = countNeighbours(phrase, phrases);
      const startsColumn = aligned >= 2 && crossing <= aligned / 4;
      return gap < WORD_GAP
        ? !startsColumn
        : crossing > Math.max(1, aligned) && !isGutter(line, phrase, phrases);
    };
    const line = bestBy(lines.filter(joins), ({ right }) => right);
    if (line) absorb(line, phrase);
    else lines.push({ ...phrase });
  }
  return lines;
}

/** Rejoins what a justified line's wide spaces have parted, and the pieces of letters that came out broken. */
function joinPieces(pieces: Strand[]): Strand[] {
  const lines: Strand[] = [];
  for (const piece of pieces.toSorted((a, b) => a.left - b.left)) {
    // Either the lines on both sides run through the gap, or more lines span both parts than start at the second.
    const isBridged = ({ left, right, size }: Strand): boolean => {
      const dropTo = (other: Strand): number => (middleOf(other) - middleOf(piece)) / size;
      const around = pieces.filter((other) => Math.abs(dropTo(other)) > 1 && Math.abs(dropTo(other)) < 12);
      const crossing = around.filter(
        (other) => other.left < right - size && other.right > piece.left + size / 2,
      );
      const isEnclosed = [1, -1].every((side) =>
        crossing.some((other) => side * dropTo(other) > 0 && side * dropTo(other) < 2.6),
      );
      const spanning = crossing.filter(
        (other) => other.left < left + 4 * size && other.right > piece.right - 3 * size,
      );
      const aligned = around.filter(
        (other) => Math.abs(other.left - piece.left) < size && widthOf(other) > 3 * size,
      );
      return isEnclosed || spanning.length > Math.max(1, aligned.length);
    };
    const joins = (line: Strand): boolean => {
      const gap = (piece.left - line.right) / line.size;
      const isLevel = Math.abs(levelNear(line, 'right') - middleOf(piece)) < 0.6 * line.size;
      if (!isLevel || gap > JUSTIFIED_GAP || piece.size > 2 * line.size) return false;
      return gap < 0 || isBridged(line);
    };
    const line = lines.find(joins);
    if (line) absorb(line, piece);
    else lines.push({ ...piece });
  }
  return lines;
}

/** Runs of marks that are surely text, to judge the page's letter height and slope by. */
export function findWords(marks: Box[]): Strand[] {
  const letters = marks.filter(
    (mark) => heightOf(mark) > MIN_LETTER_HEIGHT && widthOf(mark) < 4 * heightOf(mark),
  );
  return chainLetters(letters, 0).filter((strand) => strand.letters.length >= 4);
}

/** A median, as ascenders and descenders are off the line. Undefined for too few letters to tell. */
export function slopeOf(letters: Box[]): number | undefined {
  if (letters.length < 7) return undefined;
  const half = letters.length >> 1;
  const slopes = letters.slice(half).flatMap((to, i) => {
    const run = Math.max(1, centreOf(to) - centreOf(letters[i]));
    const [bottoms, tops] = [(to.bottom - letters[i].bottom) / run, (to.top - letters[i].top) / run];
    return [bottoms, bottoms, tops];
  });
  return median(slopes);
}

/** Quotation marks can be as tall as small letters, but hang well above the foot of the letter beside them. */
function findQuotes(marks: Box[], usualHeight: number): Set<Box> {
  const sorted = marks.toSorted((a, b) => a.left - b.left);
  const hangsBeside = (mark: Box, letter: Box): boolean =>
    letter.top < mark.bottom &&
    letter.bottom - mark.bottom > 0.6 * usualHeight &&
    heightOf(letter) < 1.8 * usualHeight;
  const isQuote = (mark: Box, index: number): boolean =>
    [-1, 1].some((step) => {
      for (let at = index + step; Math.abs(sorted[at]?.left - mark.left) < 1.6 * usualHeight; at += step) {
        if (hangsBeside(mark, sorted[at])) return true;
      }
      return false;
    });
  return new Set(sorted.filter((mark, index) => heightOf(mark) < 0.8 * usualHeight && isQuote(mark, index)));
}

export function findStrands(marks: Box[], usualHeight: number): Strand[] {
  const shortest = Math.max(MIN_LETTER_HEIGHT, 0.6 * usualHeight);
  const tall = marks.filter((mark) => heightOf(mark) >= shortest && heightOf(mark) < 4 * usualHeight);
  const quotes = findQuotes(tall, usualHeight);
  const phrases = chainLetters(
    tall.filter((mark) => !quotes.has(mark)),
    usualHeight,
  );
  attachSpecks(phrases, [...marks.filter((mark) => heightOf(mark) < shortest), ...quotes], usualHeight);
  return joinPieces(joinPhrases(phrases)).filter(
    (line) => line.letters.length > 1 || widthOf(line) > 1.5 * line.size,
  );
}
