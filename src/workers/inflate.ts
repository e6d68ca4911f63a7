// The engine can unzip a pack itself, but the browser does it several times faster than a cold script.
import { isGzip } from '../common/gzip';

/** Bytes that are not gzipped come back as they are. */
export async function inflate(stored: Uint8Array): Promise<Uint8Array> {
  if (!isGzip(stored)) return stored;
  const { readable, writable } = new DecompressionStream('gzip');
  const writer = writable.getWriter();
  const [bytes] = await Promise.all([
    new Response(readable).arrayBuffer(),
    writer.write(stored as Uint8Array<ArrayBuffer>),
    writer.close(),
  ]);
  return new Uint8Array(bytes);
}
