// A quick estimate of how well a clue's pieces can spell an answer, to choose the few hundred answers that
// are worth parsing out of many thousands. It ignores word order, but uses no word twice.
import { ALPHABET_SIZE, letterAt } from '../text/letters';
import { cheapestSign } from './binding';
import { WORD_CREDIT } from './chart';
import { LETTER_HASHES, reversed, surpriseOf } from './letter-play';
import type { Parser } from './parser';
import { type Span, widthOf } from '../text/words';

/** How much of its letters' surprise a piece earns. */
const LETTER_CREDIT = 0.85;
const SKIPPED_LETTER_COST = 0.7;
/** One reversal indicator may serve several pieces. */
const REVERSAL_SHARE = 0.7;
const HASH_FILTER_SIZE = 2 ** 14;
const NONE = -1e9;

/** A bit for each word. In a clue of over 32 words they wrap round, which only blurs the estimate. */
export function maskOf({ from, to }: Span): number {
  let mask = 0;
  for (let at = from; at < to; at++) mask |= 1 << at;
  return mask;
}

const gainOf = (span: Span, letters: string, cost: number): number =>
  LETTER_CREDIT * surpriseOf(letters) + WORD_CREDIT * widthOf(span) - cost;

/** The empty one included, so that it is the size of the texts' trie. */
function countPrefixes(texts: string[]): number {
  let [count, last] = [1, ''];
  for (const text of texts.sort()) {
    let shared = 0;
    while (shared < text.length && text[shared] === last[shared]) shared++;
    count += text.length - shared;
    last = text;
  }
  return count;
}

/** Cells that each keep the best gain offered to them, and the words that it used. */
class Cells {
  readonly gains: Float32Array;
  readonly masks: Int32Array;
  /** Offers that use any of these words are turned down. */
  barred = 0;

  constructor(size: number) {
    this.gains = new Float32Array(size).fill(NONE);
    this.masks = new Int32Array(size);
  }

  offer(cell: number, gain: number, mask: number): void {
    if (gain <= this.gains[cell] || mask & this.barred) return;
    this.gains[cell] = gain;
    this.masks[cell] = mask;
  }
}

export class Sieve {
  /** A trie of the pieces: a row of children for each node, where 0 is both the root and "no child". */
  private readonly children: Int32Array | Uint16Array;
  private readonly nodes: Cells;
  private nodeCount = 1;
  private readonly anagrams = new Map<number, { gain: number; mask: number }>();
  private readonly mayBeAnagram = new Uint8Array(HASH_FILTER_SIZE);
  private readonly containerCost: number;
  /** By where they end, the single blocks that start at the current letter. */
  private readonly blocks: Cells;
  /** By start and end, the best way to spell each run of the answer. */
  private readonly runs: Cells;
  private readonly hashes: Int32Array;
  /** The words used by the last answer measured. */
  usedWords = 0;

  constructor(
    { reading, pieces, jumbles }: Parser,
    private readonly length: number,
  ) {
    const reversalCost = REVERSAL_SHARE * (reading.indicators('reversal').cheapest + 1);
    const entries = pieces.flatMap((piece) => {
      const [gain, mask] = [gainOf(piece, piece.letters, piece.cost), maskOf(piece)];
      const forwards = gain > 0 ? [{ letters: piece.letters, gain, mask }] : [];
      if (gain <= reversalCost) return forwards;
      return [...forwards, { letters: reversed(piece.letters), gain: gain - reversalCost, mask }];
    });
    const capacity = countPrefixes(entries.map(({ letters }) => letters));
    this.children = new (capacity > 2 ** 16 ? Int32Array : Uint16Array)(capacity * ALPHABET_SIZE);
    this.nodes = new Cells(capacity);
    for (const { letters, gain, mask } of entries) this.nodes.offer(this.insert(letters), gain, mask);

    for (const [hash, list] of jumbles) {
      for (const { fodder, indicator, cost } of list) {
        const gain = gainOf(fodder, fodder.letters, cost) + WORD_CREDIT;
        if (gain <= (this.anagrams.get(hash)?.gain ?? 0)) continue;
        this.anagrams.set(hash, { gain, mask: maskOf(fodder) | maskOf(indicator) });
        this.mayBeAnagram[hash % HASH_FILTER_SIZE] = 1;
      }
    }
    this.containerCost = Math.max(0.5, cheapestSign(reading, 'container'));
    this.blocks = new Cells(length + 1);
    this.runs = new Cells((length + 1) ** 2);
    this.hashes = new Int32Array(length + 1);
  }

  /** Whether one piece or one anagram spells all of an answer, which starts at `offset`. */
  spellsWhole(letters: Uint8Array, offset: number): boolean {
    let [hash, node] = [0, 0];
    for (let at = 0; at < this.length; at++) {
      hash += LETTER_HASHES[letters[offset + at]];
      if (at === 0 || node > 0) node = this.children[node * ALPHABET_SIZE + letters[offset + at]];
    }
    return node > 0 || (this.mayBeAnagram[hash % HASH_FILTER_SIZE] === 1 && this.anagrams.has(hash));
  }

  /** The gain of the best way to spell an answer, which starts at `offset`, without the `barred` words. */
  measure(letters: Uint8Array, offset: number, barred = 0): number {
    this.blocks.barred = barred;
    const { length, hashes, blocks, runs } = this;
    const width = length + 1;
    for (let at = 0; at < length; at++) hashes[at + 1] = hashes[at] + LETTER_HASHES[letters[offset + at]];
    for (let start = length - 1; start >= 0; start--) {
      this.findBlocks(letters, offset, start);
      const row = start * width;
      for (let end = start + 1; end <= length; end++) {
        runs.gains[row + end] = blocks.gains[end];
        runs.masks[row + end] = blocks.masks[end];
      }
      for (let cut = start + 1; cut < length; cut++) {
        const gain = blocks.gains[cut];
        if (gain === NONE) continue;
        const mask = blocks.masks[cut];
        for (let end = cut + 1; end <= length; end++) {
          const restGain = runs.gains[cut * width + end];
          const restMask = runs.masks[cut * width + end];
          if ((mask & restMask) === 0) runs.offer(row + end, gain + restGain, mask | restMask);
          else if (gain > restGain) runs.offer(row + end, gain - SKIPPED_LETTER_COST * (end - cut), mask);
          else runs.offer(row + end, restGain - SKIPPED_LETTER_COST * (cut - start), restMask);
        }
      }
    }
    this.usedWords = runs.masks[length];
    return runs.gains[length];
  }

  /** Pieces and anagrams that start at a letter, whole or wrapped round a later run. */
  private findBlocks(letters: Uint8Array, offset: number, start: number): void {
    const { length, blocks, nodes, children, hashes } = this;
    for (let end = start + 1; end <= length; end++) blocks.gains[end] = NONE;
    blocks.offer(start + 1, -SKIPPED_LETTER_COST, 0);
    for (let end = start + 1, node = 0; end <= length; end++) {
      node = children[node * ALPHABET_SIZE + letters[offset + end - 1]];
      if (node === 0) break;
      blocks.offer(end, nodes.gains[node], nodes.masks[node]);
      if (this.containerCost < Infinity) this.wrap(letters, offset, node, end);
    }
    for (let end = start + 3; end <= length; end++) this.offerAnagram(hashes[end] - hashes[start], end, 0, 0);
    if (start > 0 || this.containerCost === Infinity) return;
    for (let from = 1; from < length - 1; from++) {
      for (let to = from + 1; to < length; to++) {
        const inside = from * (length + 1) + to;
        const hash = hashes[length] - hashes[to] + hashes[from];
        this.offerAnagram(
          hash,
          length,
          this.runs.gains[inside] - this.containerCost,
          this.runs.masks[inside],
        );
      }
    }
  }

  /** Goes on from a node of the trie after leaving a gap that starts at `gapStart`. */
  private wrap(letters: Uint8Array, offset: number, head: number, gapStart: number): void {
    const { length, nodes, children, runs } = this;
    for (let gapEnd = gapStart + 1; gapEnd < length; gapEnd++) {
      const inside = gapStart * (length + 1) + gapEnd;
      if (runs.gains[inside] <= 0) continue;
      for (let end = gapEnd + 1, node = head; end <= length; end++) {
        node = children[node * ALPHABET_SIZE + letters[offset + end - 1]];
        if (node === 0) break;
        if (nodes.gains[node] === NONE || (nodes.masks[node] & runs.masks[inside]) !== 0) continue;
        const gain = nodes.gains[node] + runs.gains[inside] - this.containerCost;
        this.blocks.offer(end, gain, nodes.masks[node] | runs.masks[inside]);
      }
    }
  }

  private offerAnagram(hash: number, end: number, insideGain: number, insideMask: number): void {
    const anagram = this.mayBeAnagram[hash % HASH_FILTER_SIZE] ? this.anagrams.get(hash) : undefined;
    if (!anagram || (anagram.mask & insideMask) !== 0) return;
    this.blocks.offer(end, anagram.gain + insideGain, anagram.mask | insideMask);
  }

  private insert(letters: string): number {
    let node = 0;
    for (let at = 0; at < letters.length; at++) {
      const slot = node * ALPHABET_SIZE + letterAt(letters, at);
      node = this.children[slot] ||= this.nodeCount++;
    }
    return node;
  }
}
