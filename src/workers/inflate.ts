// The engine can unzip a pack itself, but the browser does it several times faster than a cold script.
import { isGzip } from '../common/gzip';

/** Fed whole, the stream would queue all its output at once, beside the copy that is being made of it. */
const STEP_BYTES = 1 << 16;

/** Bytes that are not gzipped come back as they are. Others must have passed their checksum. */
export async function inflate(stored: Uint8Array): Promise<Uint8Array> {
  if (!isGzip(stored)) return stored;
  // A gzip file ends with the length of its contents.
  const length = new DataView(stored.buffer, stored.byteOffset).getUint32(stored.length - 4, true);
  const bytes = new Uint8Array(length);
  let [read, written] = [0, 0];
  const source = new ReadableStream<BufferSource>({
    pull(controller) {
      if (read >= stored.length) controller.close();
      else controller.enqueue(stored.subarray(read, (read += STEP_BYTES)) as Uint8Array<ArrayBuffer>);
    },
  });
  const sink = new WritableStream<Uint8Array>({
    write(part) {
      bytes.set(part, written);
      written += part.length;
    },
  });
  await source.pipeThrough(new DecompressionStream('gzip')).pipeTo(sink);
  return bytes;
}
