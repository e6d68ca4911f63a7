// Square-window filters. Each runs along the rows and transposes, twice, in time independent of the radius.
import { blankGray, type Gray, invert } from './gray';

function meanAlongRows({ width, height, data }: Gray, radius: number): Gray {
  const out = blankGray(height, width);
  const sums = new Uint32Array(width + 1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) sums[x + 1] = sums[x] + data[y * width + x];
    for (let x = 0; x < width; x++) {
      const from = Math.max(0, x - radius);
      const to = Math.min(width, x + radius + 1);
      out.data[x * height + y] = (sums[to] - sums[from]) / (to - from);
    }
  }
  return out;
}

/** Van Herk's method: a window spans two blocks, so its maximum is a suffix's or a prefix's. */
function maxAlongRows({ width, height, data }: Gray, radius: number): Gray {
  const out = blankGray(height, width);
  const span = 2 * radius + 1;
  const padded = new Uint8Array(Math.ceil((width + 2 * radius) / span) * span);
  const prefix = new Uint8Array(padded.length);
  const suffix = new Uint8Array(padded.length);
  for (let y = 0; y < height; y++) {
    padded.set(data.subarray(y * width, (y + 1) * width), radius);
    for (let start = 0; start < padded.length; start += span) {
      for (let i = start, most = 0; i < start + span; i++) prefix[i] = most = Math.max(most, padded[i]);
      for (let i = start + span - 1, most = 0; i >= start; i--) suffix[i] = most = Math.max(most, padded[i]);
    }
    for (let x = 0; x < width; x++) out.data[x * height + y] = Math.max(suffix[x], prefix[x + span - 1]);
  }
  return out;
}

export const localMean = (image: Gray, radius: number, downwards = radius): Gray =>
  meanAlongRows(meanAlongRows(image, radius), downwards);

export const localMax = (image: Gray, radius: number): Gray =>
  maxAlongRows(maxAlongRows(image, radius), radius);

/** Morphological closing: the paper as it would look without dark strokes narrower than the window. */
export const withoutStrokes = (image: Gray, radius: number): Gray =>
  invert(localMax(invert(localMax(image, radius)), radius));
