import { discard } from '../common/discard';
import { startsOf } from '../common/sorted';
import { STOP_WORDS, termOf } from '../text/terms';

/** Room for twice the terms of WordNet; a power of two. */
const SLOTS = 1 << 18;
const IS_WORD_CODE = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[A-Za-z0-9]/.test(String.fromCharCode(code))),
);

/** A text has about this many terms. */
const USUAL_TERMS = 6;

function grown(numbers: Int32Array, least: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * least);
  larger.set(numbers);
  return larger;
}

/** Turns the terms of each text, end to end, into the texts of each term, by counting sort. */
function invert(slots: Int32Array, lengths: Uint16Array): { starts: Uint32Array; postings: Uint32Array } {
  const counts = new Uint32Array(SLOTS);
  for (let at = 0; at < slots.length; at++) counts[slots[at]]++;
  const starts = startsOf(counts);
  const next = starts.slice();
  const postings = new Uint32Array(slots.length);
  for (let id = 0, at = 0; id < lengths.length; id++)
    for (const end = at + lengths[id]; at < end; at++) postings[next[slots[at]]++] = id;
  return { starts, postings };
}

/** An inverted index of ASCII texts, in typed arrays. */
export class TextIndex {
  /** The distinct terms of each text, stop words aside. */
  readonly lengths: Uint16Array;
  /** An open-addressed table of terms; a term's slot is its id. */
  private readonly terms = new Int32Array(SLOTS);
  private readonly starts: Uint32Array;
  private readonly postings: Uint32Array;

  /** A text may come in parts, which spares joining them. */
  constructor(size: number, partsOf: (id: number) => string[]) {
    this.lengths = new Uint16Array(size);
    const lastSeenIn = new Int32Array(SLOTS).fill(-1);
    for (const word of STOP_WORDS) lastSeenIn[this.claimSlot(termOf(word))] = size;
    let found = new Int32Array(size * USUAL_TERMS);
    let count = 0;
    for (let id = 0; id < size; id++) {
      const before = count;
      for (const part of partsOf(id)) {
        if (count + part.length > found.length) found = grown(found, count + part.length);
        count = this.findTerms(part, id, lastSeenIn, found, count);
      }
      this.lengths[id] = count - before;
    }
    ({ starts: this.starts, postings: this.postings } = invert(found.subarray(0, count), this.lengths));
    discard(found);
  }

  /** The texts that hold the word or an inflection of it, in order. */
  textsWith(word: string): Uint32Array {
    const slot = this.slotOf(termOf(word));
    return this.postings.subarray(this.starts[slot], this.starts[slot + 1]);
  }

  /** Inverse document frequency, in nats. */
  rarity(word: string): number {
    return Math.log(this.lengths.length / (this.textsWith(word).length + 1));
  }

  /** Appends the terms that are new to this text, and returns the new count. */
  private findTerms(
    text: string,
    id: number,
    lastSeenIn: Int32Array,
    found: Int32Array,
    count: number,
  ): number {
    for (let start = 0, end = 0; start < text.length; start = ++end) {
      while (end < text.length && IS_WORD_CODE[text.charCodeAt(end)] === 1) end++;
      if (end === start) continue;
      const slot = this.claimSlot(termOf(text, start, end));
      if (lastSeenIn[slot] >= id) continue;
      lastSeenIn[slot] = id;
      found[count++] = slot;
    }
    return count;
  }

  private slotOf(term: number): number {
    let slot = (term ^ (term >>> 15)) & (SLOTS - 1);
    while (this.terms[slot] !== 0 && this.terms[slot] !== term) slot = (slot + 1) & (SLOTS - 1);
    return slot;
  }

  private claimSlot(term: number): number {
    const slot = this.slotOf(term);
    this.terms[slot] = term;
    return slot;
  }
}
