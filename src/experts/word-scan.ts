// Finds the words that do best on their own logs plus the evidence for their letters. assembly/scan.ts says how.
import { oncePer } from '../common/once';
import type { Address, Kernel } from '../knowledge/kernel';
import { ALPHABET_SIZE } from '../text/letters';
import type { LetterTable } from './letter-table';

/** Words of one length, end to end. */
export interface Words {
  size: number;
  length: number;
  letters: Uint8Array;
}

/** Words as the kernel keeps them. */
export interface TiledWords {
  size: number;
  length: number;
  tiles: Address;
}

const TILE = 16;
const COST_BYTES = 32;

const tilersOf = oncePer((kernel: Kernel) =>
  oncePer(({ size, length, letters }: Words): TiledWords => {
    const tiles = kernel.keep(Math.ceil(size / TILE) * TILE * length);
    const { bytes } = kernel;
    bytes.fill(0, tiles, tiles + Math.ceil(size / TILE) * TILE * length);
    for (let index = 0, from = 0; index < size; index++) {
      const lane = index % TILE;
      const first = tiles + (index - lane) * length + lane;
      for (let at = 0; at < length; at++) bytes[first + at * TILE] = letters[from++];
    }
    return { size, length, tiles };
  }),
);

/** It gives up the kernel's working space, the first time. */
export const tile = (words: Words, kernel: Kernel): TiledWords => tilersOf(kernel)(words);

/** Scans of any words against one table of log evidence, which must not exceed zero. It is one task of the kernel. */
export class WordScan {
  private readonly evidence: Address;
  private readonly letterCosts: Address;
  private readonly costs: Address;
  private readonly scores: Address;
  private readonly indexes: Address;

  /** `most` bounds every scan's words and limit. Words of many letters need fewer steps to a nat to fit a byte. */
  constructor(
    private readonly kernel: Kernel,
    logEvidence: LetterTable,
    most: { size: number; limit: number },
    private readonly stepsPerNat = 4,
  ) {
    const positions = logEvidence.length / ALPHABET_SIZE;
    kernel.clear();
    this.evidence = kernel.put(logEvidence);
    this.letterCosts = kernel.reserve(positions * COST_BYTES);
    this.costs = kernel.reserve(most.size);
    this.scores = kernel.reserve(most.limit * 8);
    this.indexes = kernel.reserve(most.limit * 4);
    kernel.run.costLetters(this.evidence, positions, stepsPerNat, this.letterCosts);
  }

  /** How many words, from position `start` on, score over `floor` and within `reach` of the best, up to `limit`. */
  find(
    words: TiledWords,
    logs: Address,
    start: number,
    limit: number,
    reach: number,
    floor = -Infinity,
  ): number {
    const evidence = this.evidence + start * ALPHABET_SIZE * 8;
    const letterCosts = this.letterCosts + start * COST_BYTES;
    const { tiles, size, length } = words;
    const { stepsPerNat, costs, scores, indexes } = this;
    // prettier-ignore
    return this.kernel.run.scan(
      tiles, size, length, logs, evidence, letterCosts, stepsPerNat, limit, reach, floor, costs, scores, indexes,
    );
  }

  /** Of the words last found, best first. */
  indexAt(rank: number): number {
    return this.kernel.ints[this.indexes / 4 + rank];
  }

  scoreAt(rank: number): number {
    return this.kernel.doubles[this.scores / 8 + rank];
  }
}

const LONG_WORD = 8;

/** The indexes of the best words, best first. One that is `reach` behind the best is not worth keeping. */
export function scanWords(
  words: Words,
  logs: Float32Array,
  logEvidence: LetterTable,
  { limit, reach }: { limit: number; reach: number },
  kernel: Kernel,
): number[] {
  if (words.size === 0) return [];
  const tiled = tile(words, kernel);
  const scan = new WordScan(
    kernel,
    logEvidence,
    { size: words.size, limit },
    words.length > LONG_WORD ? 2 : 4,
  );
  const found = new Array<number>(scan.find(tiled, kernel.put(logs), 0, limit, reach));
  for (let rank = 0; rank < found.length; rank++) found[rank] = scan.indexAt(rank);
  return found;
}
