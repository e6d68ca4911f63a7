/** RGBA pixels, row by row, as in a canvas's `ImageData`. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** One brightness per pixel, 0 to 255. Pixel (0, 0) covers the square from (0, 0) to (1, 1). */
export interface Gray {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export const WHITE = 255;

export function blankGray(width: number, height: number, level = 0): Gray {
  return { width, height, data: new Uint8ClampedArray(width * height).fill(level) };
}

export function paintGray(width: number, height: number, levelAt: (x: number, y: number) => number): Gray {
  const image = blankGray(width, height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) image.data[y * width + x] = levelAt(x, y);
  return image;
}

/** Brightness, with white paper behind anything transparent. */
export function toGray({ width, height, data }: Picture): Gray {
  const image = blankGray(width, height);
  for (let i = 0; i < image.data.length; i++) {
    const luma = 0.299 * data[4 * i] + 0.587 * data[4 * i + 1] + 0.114 * data[4 * i + 2];
    image.data[i] = WHITE + ((luma - WHITE) * data[4 * i + 3]) / WHITE;
  }
  return image;
}

export function invert({ width, height, data }: Gray): Gray {
  const inverse = blankGray(width, height);
  for (let i = 0; i < data.length; i++) inverse.data[i] = WHITE - data[i];
  return inverse;
}

/** Bilinear brightness at any point. Beyond an edge, the edge's pixels repeat. */
export function sampleAt({ width, height, data }: Gray, x: number, y: number): number {
  const column = Math.max(0, Math.min(width - 1, x - 0.5));
  const row = Math.max(0, Math.min(height - 1, y - 0.5));
  const left = column | 0;
  const top = row | 0;
  const at = top * width + left;
  const right = left + 1 < width ? 1 : 0;
  const below = top + 1 < height ? width : 0;
  const upper = data[at] + (data[at + right] - data[at]) * (column - left);
  const lower = data[at + below] + (data[at + below + right] - data[at + below]) * (column - left);
  return upper + (lower - upper) * (row - top);
}

/** The source pixels that each of `length` pixels covers, with how much of the first and last lies outside it. */
function spansOf(source: number, length: number, step: number) {
  return Array.from({ length }, (_, at) => {
    const from = at * step;
    const to = Math.min(source, from + step);
    const [first, last] = [Math.floor(from), Math.ceil(to) - 1];
    return { first, last, before: from - first, after: last + 1 - to, size: to - from };
  });
}

function shrinkAcross({ width, height, data }: Gray, length: number, step: number): Gray {
  const out = blankGray(length, height);
  const spans = spansOf(width, length, step);
  for (let y = 0, row = 0; y < height; y++, row += width) {
    for (let x = 0; x < length; x++) {
      const { first, last, before, after, size } = spans[x];
      let sum = -data[row + first] * before - data[row + last] * after;
      for (let i = first; i <= last; i++) sum += data[row + i];
      out.data[y * length + x] = sum / size;
    }
  }
  return out;
}

function shrinkDown({ width, height, data }: Gray, length: number, step: number): Gray {
  const out = blankGray(width, length);
  spansOf(height, length, step).forEach(({ first, last, before, after, size }, y) => {
    for (let x = 0; x < width; x++) {
      let sum = -data[first * width + x] * before - data[last * width + x] * after;
      for (let i = first; i <= last; i++) sum += data[i * width + x];
      out.data[y * width + x] = sum / size;
    }
  });
  return out;
}

/** Scales down by averaging, so that thin lines fade but never vanish. */
export function shrink(image: Gray, scale: number): Gray {
  if (scale >= 1) return image;
  const scaled = (length: number): number => Math.max(1, Math.round(length * scale));
  return shrinkDown(shrinkAcross(image, scaled(image.width), 1 / scale), scaled(image.height), 1 / scale);
}

/** The part of a picture from a whole pixel on, as far as the picture goes. */
export function crop(image: Gray, left: number, top: number, width: number, height: number): Gray {
  const part = blankGray(Math.min(width, image.width - left), Math.min(height, image.height - top));
  for (let y = 0; y < part.height; y++) {
    const from = (top + y) * image.width + left;
    part.data.set(image.data.subarray(from, from + part.width), y * part.width);
  }
  return part;
}

/** Turns a picture clockwise by a number of right angles. */
export function turnGray(image: Gray, turns: number): Gray {
  if (turns % 4 === 0) return image;
  const { width, height, data } = image;
  return turnGray(
    paintGray(height, width, (x, y) => data[(height - 1 - x) * width + y]),
    turns - 1,
  );
}
