// Millions of rows and postings wait here as bytes, split by the top of their keys so that each part can be
// sorted, written and let go in turn.
import { decodeUtf8OrWindows1252, encodeText } from '../../common/text';

const PARTITION_BITS = 8;
export const PARTITION_COUNT = 1 << PARTITION_BITS;
const LINES_PER_CHUNK = 256;
const NUMBERS_PER_CHUNK = 8192;

const partitionOf = (key: number): number => key >>> (32 - PARTITION_BITS);

export class LinePartitions {
  private readonly parts = Array.from({ length: PARTITION_COUNT }, () => ({
    recent: [] as string[],
    chunks: [] as Uint8Array[],
  }));

  add(key: number, line: string): void {
    const { recent, chunks } = this.parts[partitionOf(key)];
    if (recent.push(line) === LINES_PER_CHUNK) chunks.push(encodeText(recent.splice(0).join('\n')));
  }

  /** Empties the partition. */
  take(partition: number): string[] {
    const { recent, chunks } = this.parts[partition];
    const texts = chunks.splice(0).map(decodeUtf8OrWindows1252);
    return texts.flatMap((text) => text.split('\n')).concat(recent.splice(0));
  }
}

export class PostingPartitions {
  private readonly parts = Array.from({ length: PARTITION_COUNT }, () => ({
    size: 0,
    chunks: [] as Uint32Array[],
  }));

  add(key: number, posting: number): void {
    const part = this.parts[partitionOf(key)];
    const at = part.size % NUMBERS_PER_CHUNK;
    if (at === 0) part.chunks.push(new Uint32Array(NUMBERS_PER_CHUNK));
    const chunk = part.chunks[part.chunks.length - 1];
    chunk[at] = posting;
    chunk[at + 1] = key;
    part.size += 2;
  }

  /** Empties the partition, and gives its pairs of posting and key in order of key. */
  takeSorted(partition: number): Uint32Array {
    const { size, chunks } = this.parts[partition];
    const pairs = new Uint32Array(chunks.length * NUMBERS_PER_CHUNK);
    for (const [at, chunk] of chunks.splice(0).entries()) pairs.set(chunk, at * NUMBERS_PER_CHUNK);
    // Read as one little-endian number, a pair has its key on top.
    new BigUint64Array(pairs.buffer, 0, size / 2).sort();
    return pairs.subarray(0, size);
  }
}
