import { gunzipSync, strFromU8 } from 'fflate';
import { isGzip } from '../common/gzip';

/** Fetches a pack's bytes by its path, such as "model/lexicon.bin", from wherever the host keeps them. They are the caller's own. */
export type ReadPack = (path: string) => Promise<Uint8Array>;

const ARRAY_TYPES = { Uint8Array, Int8Array, Uint16Array, Int16Array, Uint32Array, Int32Array, Float32Array };
export type ArrayType = keyof typeof ARRAY_TYPES;
type NumberArray =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float32Array;
export type Section = NumberArray | string;
/** A `planar` array has all its first bytes, then all its second bytes and so on, which compresses far better. */
export type Header = { name: string; type: ArrayType | 'text'; bytes: number; planar?: boolean }[];

export const padded = (bytes: number): number => Math.ceil(bytes / 4) * 4;

/** Turns rows of so many bytes into columns. */
export function transpose(bytes: Uint8Array, width: number): Uint8Array {
  const height = bytes.length / width;
  const turned = new Uint8Array(bytes.length);
  for (let row = 0, at = 0; row < height; row++)
    for (let column = 0; column < width; column++) turned[column * height + row] = bytes[at++];
  return turned;
}

/** A pack holds named typed arrays and texts: a 4-byte header length, a JSON header, then each section on a 4-byte boundary. */
export function parsePack<Pack extends Record<keyof Pack, Section>>(stored: Uint8Array): Pack {
  let bytes = isGzip(stored) ? gunzipSync(stored) : stored;
  if (bytes.byteOffset % 4 !== 0) bytes = Uint8Array.from(bytes);
  const headerBytes = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const header = JSON.parse(strFromU8(bytes.subarray(4, 4 + headerBytes))) as Header;
  const sections: Record<string, Section> = {};
  // One view would keep the whole pack in memory, beside the strings and arrays that were made from it.
  const isRewritten = header.some(({ type, planar }) => planar || type === 'text');
  let offset = 4 + padded(headerBytes);
  for (const { name, type, bytes: size, planar } of header) {
    if (type === 'text') sections[name] = strFromU8(bytes.subarray(offset, offset + size));
    else {
      const View = ARRAY_TYPES[type];
      const count = size / View.BYTES_PER_ELEMENT;
      let body = bytes.subarray(offset, offset + size);
      if (planar) body = transpose(body, count);
      else if (isRewritten) body = new Uint8Array(body);
      sections[name] = new View(body.buffer as ArrayBuffer, body.byteOffset, count);
    }
    offset += padded(size);
  }
  return sections as Pack;
}
