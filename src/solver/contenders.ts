import { ALPHABET_SIZE, letterAt, letterName } from '../text/letters';
import { TopIndexes } from '../common/top';
import type { LetterTable } from '../experts/letter-table';
import { scanWords, type Words } from '../experts/word-scan';
import type { Kernel } from '../knowledge/kernel';
import type { Shelf } from '../knowledge/lexicon';

/** An answer this far behind the best, in log weight, is not worth keeping. */
const REACH = 18;

/** The answers on a shelf that do best on their own logs plus the log evidence, which must not exceed zero. */
export const scanShelf = (
  shelf: Words,
  logs: Float32Array,
  logEvidence: LetterTable,
  kernel: Kernel,
  limit: number,
  reach = REACH,
): number[] => scanWords(shelf, logs, logEvidence, { limit, reach }, kernel);

/** Working space, shared so that a sweep allocates nothing. */
let sums = new Float64Array();

/** The explicit answers over which an entry's messages are summed, packed for speed. */
export class Contenders {
  /** Each letter as its place in a letter table. */
  private readonly places: Uint16Array;
  private readonly weights: Float64Array;
  private size = 0;

  constructor(
    private readonly length: number,
    capacity: number,
  ) {
    this.places = new Uint16Array(capacity * length);
    this.weights = new Float64Array(capacity);
  }

  add(answer: string, logProbability: number): void {
    for (let at = 0; at < this.length; at++)
      this.places[this.size * this.length + at] = at * ALPHABET_SIZE + letterAt(answer, at);
    this.weights[this.size++] = Math.exp(logProbability);
  }

  addListed({ letters }: Shelf, index: number, logProbability: number): void {
    const { length } = this;
    for (let at = 0; at < length; at++)
      this.places[this.size * length + at] = at * ALPHABET_SIZE + letters[index * length + at];
    this.weights[this.size++] = Math.exp(logProbability);
  }

  /** Those that weigh most given evidence that does not exceed 1, best first. */
  heaviest(evidence: LetterTable, limit: number): { answer: string; weight: number }[] {
    const { places, weights, length } = this;
    const top = new TopIndexes(limit);
    for (let contender = 0, floor = 0; contender < this.size; contender++) {
      let weight = weights[contender];
      for (let at = contender * length; at < (contender + 1) * length && weight > floor; at++)
        weight *= evidence[places[at]];
      if (!(weight > floor)) continue;
      top.offer(contender, weight);
      floor = Math.max(0, top.threshold);
    }
    return top.ranked().map(({ index, score }) => {
      let answer = '';
      for (let at = 0; at < length; at++) answer += letterName(places[index * length + at] % ALPHABET_SIZE);
      return { answer, weight: score };
    });
  }

  /** Whether any weighs more than `floor`, given evidence that does not exceed 1. */
  hasHeavier(evidence: LetterTable, floor: number): boolean {
    const { places, weights, length } = this;
    for (let contender = 0; contender < this.size; contender++) {
      let weight = weights[contender];
      for (let at = contender * length; at < (contender + 1) * length && weight > floor; at++)
        weight *= evidence[places[at]];
      if (weight > floor) return true;
    }
    return false;
  }

  /** Adds to `support` each letter's weight given the evidence at every other position; returns the total. */
  addSupport(evidence: LetterTable, support: LetterTable): number {
    const { places, weights, length } = this;
    if (sums.length < support.length) sums = new Float64Array(support.length);
    sums.fill(0, 0, support.length);
    let total = 0;
    for (let contender = 0, first = 0; contender < this.size; contender++, first += length) {
      let weight = weights[contender];
      for (let at = first; at < first + length; at++) weight *= evidence[places[at]];
      if (weight === 0) continue;
      for (let at = first; at < first + length; at++) sums[places[at]] += weight;
      total += weight;
    }
    for (let place = 0; place < support.length; place++)
      if (sums[place] > 0) support[place] += sums[place] / evidence[place];
    return total;
  }
}
