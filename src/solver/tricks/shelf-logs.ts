// What a clue says of every listed answer of one length, and scans of a shelf with it.
import type { LetterTable } from '../../experts/letter-table';
import { tile, WordScan } from '../../experts/word-scan';
import type { Address, Kernel } from '../../knowledge/kernel';
import type { Shelf } from '../../knowledge/lexicon';
import { fromLogByte } from '../../knowledge/log-bytes';
import { ALPHABET_SIZE } from '../../text/letters';

/** Log probabilities: exact, or as `packLogs` makes them. */
export type ShelfLogs = Float32Array | Uint8ClampedArray;

/** These leave any shelf's answers to the evidence alone. */
export const NO_LOGS: ShelfLogs = new Float32Array();

export const logAt = (logs: ShelfLogs, index: number): number =>
  logs instanceof Uint8ClampedArray ? fromLogByte(logs[index]) : logs === NO_LOGS ? 0 : logs[index];

function putLogs(logs: ShelfLogs, size: number, kernel: Kernel): Address {
  if (logs instanceof Float32Array && logs !== NO_LOGS) return kernel.put(logs);
  const address = kernel.reserve(size * Float32Array.BYTES_PER_ELEMENT);
  kernel.floatsAt(address, size).fill(logs === NO_LOGS ? 0 : fromLogByte(128));
  if (logs === NO_LOGS) return address;
  // The kernel adds signed bytes. Flipping the top bit takes 128 off each.
  const bytes = kernel.put(new Uint8Array(logs.buffer, logs.byteOffset, size));
  const { ints } = kernel;
  for (let at = bytes / 4, end = (bytes + size + 3) >> 2; at < end; at++) ints[at] ^= 0x80808080;
  kernel.run.addBytes(address, size, bytes, fromLogByte(1), address);
  return address;
}

/** A listed answer, and the table of evidence that it was scored on. */
export interface Listed {
  index: number;
  table: number;
  score: number;
}

/** The best answers that score over a floor on any of some tables of log evidence, laid end to end. Best first. */
export function findListed(
  shelf: Shelf,
  logs: ShelfLogs,
  tables: LetterTable,
  { limit, floor }: { limit: number; floor: number },
  kernel: Kernel,
): Listed[] {
  const { size, length } = shelf;
  const found: Listed[] = [];
  if (size === 0) return found;
  const tiled = tile(shelf, kernel);
  const scan = new WordScan(kernel, tables, { size, limit });
  const address = putLogs(logs, size, kernel);
  for (let table = 0; table * length * ALPHABET_SIZE < tables.length; table++) {
    const least = found.length < limit ? floor : found[limit - 1].score;
    const count = scan.find(tiled, address, table * length, limit, Infinity, least);
    for (let rank = 0; rank < count; rank++)
      found.push({ index: scan.indexAt(rank), table, score: scan.scoreAt(rank) });
    if (count > 0) found.sort((a, b) => b.score - a.score).splice(limit);
  }
  return found;
}

/** Writes, from `first` on, log evidence in which some positions give way to so many letters that may be any. */
export function writeGap(
  logEvidence: LetterTable,
  { at, positions, letters }: { at: number; positions: number; letters: number },
  out: LetterTable,
  first = 0,
): void {
  const [start, end] = [first + at * ALPHABET_SIZE, first + (at + letters) * ALPHABET_SIZE];
  out.set(logEvidence.subarray(0, at * ALPHABET_SIZE), first);
  out.fill(0, start, end);
  out.set(logEvidence.subarray((at + positions) * ALPHABET_SIZE), end);
}
