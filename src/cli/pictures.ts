import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { InputError, messageOf } from '../common/errors';
import { type Picture, turnPicture } from '../scan/image/gray';
import { checkPictureSize, type Header, MAX_PICTURE_BYTES, readHeader } from '../scan/image/header';
import { readInput } from './files';

/** By EXIF orientation: whether to mirror the picture, and then how many right angles to turn it. */
const UPRIGHTING: Record<number, [boolean, number]> = {
  2: [true, 0],
  3: [false, 2],
  4: [true, 2],
  5: [true, 3],
  6: [false, 1],
  7: [true, 1],
  8: [false, 3],
};

function mirror({ width, height, data }: Picture): Picture {
  const pixels = new Uint32Array(new Uint8Array(data).buffer);
  for (let y = 0; y < height; y++) pixels.subarray(y * width, (y + 1) * width).reverse();
  return { width, height, data: new Uint8Array(pixels.buffer) };
}

function decodePixels(bytes: Uint8Array, { format }: Header): Picture {
  try {
    if (format === 'png') return PNG.sync.read(Buffer.from(bytes));
    return jpeg.decode(bytes, { useTArray: true, maxMemoryUsageInMB: 2048 });
  } catch (error) {
    throw new InputError(`The picture is damaged or cut short (${messageOf(error)}).`);
  }
}

/** A PNG or JPEG, the way up that a viewer would show it. */
export function decodePicture(bytes: Uint8Array): Picture {
  const header = readHeader(bytes);
  if (!header) throw new InputError('This is not a PNG or JPEG picture.');
  checkPictureSize(header);
  const picture = decodePixels(bytes, header);
  const [isMirrored, turns] = UPRIGHTING[header.orientation] ?? [false, 0];
  return turnPicture(isMirrored ? mirror(picture) : picture, turns);
}

export async function readPicture(path: string): Promise<Picture> {
  return decodePicture(await readInput(path, MAX_PICTURE_BYTES));
}
