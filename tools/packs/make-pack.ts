import { gzipSync } from 'node:zlib';
import { strToU8 } from 'fflate';
import { type ArrayType, type Header, padded, type Section, transpose } from '../../src/knowledge/packs';

/** What `parsePack` reads. Leave it uncompressed if its contents would hardly shrink. */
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
  return compress ? gzipSync(bytes, { level: 9, memLevel: 9 }) : bytes;
}
