// Finds the marks that could be characters, dark on light and light on dark alike.
import { localMax, withoutStrokes } from '../image/filters';
import { blankGray, type Gray, invert, sampleAt } from '../image/gray';
import { type Box, forEachRegion, heightOf, widthOf } from '../image/regions';

/** The marks of one polarity. */
export interface Ink {
  /** How far each pixel stands out from the paper around it. Shadows and highlights are gone from this. */
  depth: Gray;
  marks: Box[];
}

/** Gaps between dark letters look like light marks, but their surroundings are as light as they are. */
function standsOut(image: Gray, depth: Gray, box: Box, pixels: Int32Array): boolean {
  const deepest = pixels.reduce((best, at) => (depth.data[at] > depth.data[best] ? at : best));
  const divide = image.data[deepest] + depth.data[deepest] / 2;
  const margin = Math.max(5, heightOf(box));
  const SPOTS = 9;
  let inked = 0;
  for (let row = 0; row < SPOTS; row++) {
    for (let col = 0; col < SPOTS; col++) {
      const x = box.left - margin + ((widthOf(box) + 2 * margin) * col) / (SPOTS - 1);
      const y = box.top - margin + ((heightOf(box) + 2 * margin) * row) / (SPOTS - 1);
      if (sampleAt(image, x, y) < divide) inked++;
    }
  }
  return inked < 0.5 * SPOTS ** 2;
}

function findDarkInk(image: Gray, brightness: Gray): Ink {
  const strokeRadius = Math.max(4, Math.round(Math.sqrt(image.data.length) / 250));
  const paper = withoutStrokes(image, strokeRadius).data;
  const depth = blankGray(image.width, image.height);
  for (let i = 0; i < paper.length; i++) depth.data[i] = paper[i] - image.data[i];
  const deepest = localMax(depth, strokeRadius).data;
  const mask = new Uint8Array(paper.length);
  for (let i = 0; i < mask.length; i++) {
    const isInk = deepest[i] > 6 + 0.12 * brightness.data[i];
    mask[i] = isInk && depth.data[i] > 0.42 * deepest[i] ? 1 : 0;
  }
  const marks: Box[] = [];
  forEachRegion(mask, image.width, (box, pixels) => {
    if (pixels.length > 1 && standsOut(image, depth, box, pixels)) marks.push(box);
  });
  return { depth, marks };
}

export const findInks = (image: Gray): Ink[] => [
  findDarkInk(image, image),
  findDarkInk(invert(image), image),
];
