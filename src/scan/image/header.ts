// Reads a picture's size from its first bytes, so that one past the limit is refused before it is decoded.
import { InputError } from '../../common/errors';

export const MAX_PICTURE_BYTES = 40 * 2 ** 20;
export const MAX_PICTURE_PIXELS = 50e6;

export interface Header {
  format: 'png' | 'jpeg';
  width: number;
  height: number;
  /** EXIF orientation, 1 to 8; 1 means as stored. */
  orientation: number;
}

const PNG_SIGNATURE = 0x89504e47;
const JPEG_SIGNATURE = 0xffd8;
const EXIF_SEGMENT = 0xffe1;
const EXIF_SIGNATURE = 0x45786966;
const LITTLE_ENDIAN_MARK = 0x4949;
const ORIENTATION_TAG = 0x0112;
const FRAME_SEGMENTS = [0xffc0, 0xffc1, 0xffc2];

/** Damaged metadata is no reason to refuse the picture. */
function readOrientation(view: DataView, tiff: number): number {
  try {
    const little = view.getUint16(tiff) === LITTLE_ENDIAN_MARK;
    const directory = tiff + view.getUint32(tiff + 4, little);
    for (let index = 0; index < view.getUint16(directory, little); index++) {
      const entry = directory + 2 + 12 * index;
      if (view.getUint16(entry, little) === ORIENTATION_TAG) return view.getUint16(entry + 8, little);
    }
    return 1;
  } catch {
    return 1;
  }
}

function readJpegHeader(view: DataView): Header | undefined {
  let orientation = 1;
  for (let at = 2; at + 10 <= view.byteLength;) {
    const marker = view.getUint16(at);
    if (FRAME_SEGMENTS.includes(marker)) {
      return { format: 'jpeg', width: view.getUint16(at + 7), height: view.getUint16(at + 5), orientation };
    }
    if (marker === EXIF_SEGMENT && view.getUint32(at + 4) === EXIF_SIGNATURE) {
      orientation = readOrientation(view, at + 10);
    }
    // Segments may be padded apart with 0xff bytes.
    at += marker === 0xffff ? 1 : 2 + view.getUint16(at + 2);
  }
  return undefined;
}

/** Goes by content, as pictures are often misnamed. Undefined for anything but a PNG or JPEG. */
export function readHeader(bytes: Uint8Array): Header | undefined {
  if (bytes.length < 24) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (view.getUint16(0) === JPEG_SIGNATURE) return readJpegHeader(view);
  if (view.getUint32(0) !== PNG_SIGNATURE) return undefined;
  return { format: 'png', width: view.getUint32(16), height: view.getUint32(20), orientation: 1 };
}

export function checkPictureSize({ width, height }: { width: number; height: number }): void {
  if (width * height <= MAX_PICTURE_PIXELS) return;
  throw new InputError(
    `The picture is ${width} × ${height} pixels, past the limit of ${MAX_PICTURE_PIXELS / 1e6} megapixels.`,
  );
}
