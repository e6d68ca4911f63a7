/** An upright rectangle; `right` and `bottom` lie just outside it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;

export function boxAround(boxes: Box[]): Box {
  return boxes.reduce((all, box) => ({
    left: Math.min(all.left, box.left),
    top: Math.min(all.top, box.top),
    right: Math.max(all.right, box.right),
    bottom: Math.max(all.bottom, box.bottom),
  }));
}

/**
 * Visits each connected region of a mask, and clears the mask. `pixels` holds the region's offsets and is
 * valid only during the call.
 */
export function forEachRegion(
  mask: Uint8Array,
  width: number,
  visit: (box: Box, pixels: Int32Array) => void,
): void {
  const queue = new Int32Array(mask.length);
  let count = 0;
  const take = (at: number): void => {
    if (!mask[at]) return;
    mask[at] = 0;
    queue[count++] = at;
  };
  for (let start = 0; start < mask.length; start++) {
    if (!mask[start]) continue;
    const box = { left: width, top: Math.floor(start / width), right: 0, bottom: 0 };
    count = 0;
    take(start);
    for (let next = 0; next < count; next++) {
      const at = queue[next];
      const y = (at / width) | 0;
      const x = at - y * width;
      if (x < box.left) box.left = x;
      if (x >= box.right) box.right = x + 1;
      if (y >= box.bottom) box.bottom = y + 1;
      if (x > 0) take(at - 1);
      if (x + 1 < width) take(at + 1);
      if (y > 0) take(at - width);
      if (at + width < mask.length) take(at + width);
    }
    visit(box, queue.subarray(0, count));
  }
}

export const boxAroundPoints = (points: { x: number; y: number }[]): Box =>
  boxAround(points.map(({ x, y }) => ({ left: x, top: y, right: x, bottom: y })));
