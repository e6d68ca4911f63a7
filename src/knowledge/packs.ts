import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import { isGzip } from '../common/gzip';

/** Fetches a pack's bytes by its path, such as "model/lexicon.bin", from wherever the host keeps them. They are the caller's own. */
export type ReadPack = (path: string) => Promise<Uint8Array>;

const ARRAY_TYPES = { Uint8Array, Int8Array, Uint16Array, Int16Array, Uint32Array, Int32Array, Float32Array };
type ArrayType = keyof typeof ARRAY_TYPES;
type NumberArray =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float32Array;
type Section = NumberArray | string;
/** A `planar` array has all its first bytes, then all its second bytes and so on, which compresses far better. */
type Header = { name: string; type: ArrayType | 'text'; bytes: number; planar?: boolean }[];

const padded = (bytes: number): number => Math.ceil(bytes / 4) * 4;

/** Turns rows of so many bytes into columns. */
function transpose(bytes: Uint8Array, width: number): Uint8Array {
  const height = bytes.length / width;
  const turned = new Uint8Array(bytes.length);
  for (let row = 0, at = 0; row < height; row++)
    for (let column = 0; column < width; column++) turned[column * height + row] = bytes[at++];
  return turned;
}

/**
 * A pack holds named typed arrays and texts: a 4-byte header length, a JSON header, then each section on a
 * 4-byte boundary. It is gzipped unless its contents would hardly shrink.
 */
export function makePack<Pack extends Record<keyof Pack, Section>>(
  sections: Pack,
  compress = true,
): Uint8Array {
  const header: Header = [];
  const bodies = Object.entries<Section>(sections).map(([name, section]) => {
    const isText = typeof section === 'string';
    const body = isText
      ? strToU8(section)
      : new Uint8Array(section.buffer, section.byteOffset, section.byteLength);
    const planar = compress && !isText && section.BYTES_PER_ELEMENT > 1;
    header.push({
      name,
      type: isText ? 'text' : (section.constructor.name as ArrayType),
      bytes: body.length,
      ...(planar && { planar }),
    });
    return planar ? transpose(body, section.BYTES_PER_ELEMENT) : body;
  });
  const parts = [strToU8(JSON.stringify(header)), ...bodies];
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + padded(part.length), 4));
  new DataView(bytes.buffer).setUint32(0, parts[0].length, true);
  let offset = 4;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += padded(part.length);
  }
  return compress ? gzipSync(bytes, { level: 9, mtime: 0 }) : bytes;
}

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
