import { lowerBound } from '../common/sorted';

const LOWER_CASE_BIT = 32;
const isCapital = (code: number): boolean => code >= 65 && code <= 90;

/** FNV-1a over part of a text, the same for either case of A to Z. */
export function hashCaseless(text: string, from = 0, to = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = from; at < to; at++)
    hash = Math.imul(hash ^ (text.charCodeAt(at) | LOWER_CASE_BIT), 0x01000193);
  return hash >>> 0;
}

/** Many short texts kept as one string, a line each, to spare the heap an object per text. */
export class TextList {
  readonly size: number;
  private readonly starts: Uint32Array;

  constructor(private readonly text: string) {
    let size = 1;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) size++;
    this.size = size;
    this.starts = new Uint32Array(size + 1);
    for (let line = 1; line < size; line++) this.starts[line] = text.indexOf('\n', this.starts[line - 1]) + 1;
    this.starts[size] = text.length + 1;
  }

  at(index: number): string {
    return this.lines(index, index + 1);
  }

  /** A text's place in a sorted list, or -1. */
  search(text: string): number {
    const index = lowerBound(this.size, (at) => this.at(at) < text);
    return index < this.size && this.at(index) === text ? index : -1;
  }

  /** How an ASCII text, in lower case, sorts against another: negative if it comes first. It makes no string. */
  compareLower(index: number, other: string): number {
    const start = this.starts[index];
    const length = this.starts[index + 1] - 1 - start;
    for (let at = 0; at < length && at < other.length; at++) {
      const code = this.text.charCodeAt(start + at);
      const order = (isCapital(code) ? code | LOWER_CASE_BIT : code) - other.charCodeAt(at);
      if (order !== 0) return order;
    }
    return length - other.length;
  }

  /** By text: its `hashCaseless`. */
  hashAll(): Uint32Array {
    const { text, starts, size } = this;
    const hashes = new Uint32Array(size);
    for (let index = 0; index < size; index++)
      hashes[index] = hashCaseless(text, starts[index], starts[index + 1] - 1);
    return hashes;
  }

  /** By text: how many of its characters are letters, A to Z in either case. */
  countLetters(): Uint8Array {
    const { text, starts, size } = this;
    const counts = new Uint8Array(size);
    for (let index = 0; index < size; index++)
      for (let at = starts[index]; at < starts[index + 1] - 1; at++)
        if (isCapital(text.charCodeAt(at) & ~LOWER_CASE_BIT)) counts[index]++;
    return counts;
  }

  /** Several texts in a row, still a line each. */
  lines(from: number, to: number): string {
    return this.text.slice(this.starts[from], this.starts[to] - 1);
  }
}
