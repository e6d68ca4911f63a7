// The engine can unzip a pack itself, but the browser does it several times faster than a cold script.

const GZIP_MAGIC = [0x1f, 0x8b];

/** Bytes that are not gzipped come back as they are. */
export async function inflate(stored: Uint8Array): Promise<Uint8Array> {
  if (!GZIP_MAGIC.every((byte, at) => stored[at] === byte)) return stored;
  const { readable, writable } = new DecompressionStream('gzip');
  const writer = writable.getWriter();
  const [bytes] = await Promise.all([
    new Response(readable).arrayBuffer(),
    writer.write(stored as Uint8Array<ArrayBuffer>),
    writer.close(),
  ]);
  return new Uint8Array(bytes);
}
