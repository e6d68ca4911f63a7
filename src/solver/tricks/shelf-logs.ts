// What a clue says of every listed answer of one length, and scans of a shelf with it.
import type { LetterTable } from '../../experts/letter-table';
import { tile, WordScan } from '../../experts/word-scan';
import type { Address, Kernel } from '../../knowledge/kernel';
import type { Shelf } from '../../knowledge/lexicon';
import { ALPHABET_SIZE } from '../../text/letters';

/** Log probabilities: exact, or rounded to a byte each. */
export type ShelfLogs = Float32Array | Int8Array;

/** These leave any shelf's answers to the evidence alone. */
export const NO_LOGS: ShelfLogs = new Float32Array();

/** A byte counts steps from the middle, so it spans the logs from -32 to nearly zero. */
const MIDDLE = -16;
const STEPS_PER_NAT = 8;

export function roundToBytes(logs: Float32Array): Int8Array {
  const bytes = new Int8Array(logs.length);
  for (let index = 0; index < bytes.length; index++) {
    // Truncating a positive number is several times faster than `Math.round`.
    const steps = (logs[index] - MIDDLE) * STEPS_PER_NAT + 128.5;
    bytes[index] = Math.min(255, steps > 0 ? steps | 0 : 0) - 128;
  }
  return bytes;
}

export const logAt = (logs: ShelfLogs, index: number): number =>
  logs instanceof Int8Array ? MIDDLE + logs[index] / STEPS_PER_NAT : logs === NO_LOGS ? 0 : logs[index];

function putLogs(logs: ShelfLogs, size: number, kernel: Kernel): Address {
  if (logs instanceof Float32Array && logs !== NO_LOGS) return kernel.put(logs);
  const address = kernel.reserve(size * Float32Array.BYTES_PER_ELEMENT);
  kernel.floatsAt(address, size).fill(logs === NO_LOGS ? 0 : MIDDLE);
  if (logs !== NO_LOGS) kernel.run.addBytes(address, size, kernel.put(logs), 1 / STEPS_PER_NAT, address);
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
