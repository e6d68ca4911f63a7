// An ellipsis or a blank that wraps to a line of its own has no letter to make a strand of, and needs no OCR.
import { type Box, boxAround, heightOf, widthOf } from '../image/regions';

export interface LoneSign extends Box {
  text: '...' | '___';
}

/** `size` is the height of a capital, and `taken` are the lines that were found. */
export function findLoneSigns(marks: Box[], taken: Box[], size: number): LoneSign[] {
  const hangsUnder = (mark: Box, line: Box): boolean =>
    mark.left >= line.left - size / 2 &&
    mark.left < line.right &&
    mark.top > line.bottom + size / 2 &&
    mark.top < line.bottom + 2 * size;
  const isIn = (mark: Box, line: Box): boolean =>
    mark.left < line.right + size &&
    mark.right > line.left - size &&
    mark.top < line.bottom + size / 3 &&
    mark.bottom > line.top - size / 3;
  const flat = marks.filter(
    (mark) =>
      heightOf(mark) < 0.3 * size &&
      taken.some((line) => hangsUnder(mark, line)) &&
      !taken.some((line) => isIn(mark, line)),
  );
  const dots = flat.filter((mark) => widthOf(mark) < 0.3 * size);
  const isBeside = (a: Box, b: Box): boolean =>
    Math.abs(a.bottom - b.bottom) <= 1 && Math.abs(a.left - b.left) < 1.6 * size;
  const ellipses = dots.flatMap((dot): LoneSign[] => {
    const row = dots.filter((other) => isBeside(dot, other));
    return row.length === 3 && row.every(({ left }) => left >= dot.left)
      ? [{ ...boxAround(row), text: '...' }]
      : [];
  });
  const blanks = flat.filter((mark) => widthOf(mark) > 1.3 * size && widthOf(mark) < 4 * size);
  return [...ellipses, ...blanks.map((mark): LoneSign => ({ ...mark, text: '___' }))];
}
