// Letter n-grams as an open expert: they give every string some chance.
import { ALPHABET_SIZE, letterName } from '../text/letters';
import { TopIndexes } from '../common/top';
import { advance, EDGE, FIRST_CONTEXT, type SpellingModel } from '../knowledge/spelling';
import type { Derivation } from './derivation';
import type { LetterTable } from './letter-table';

const BEAM = 16;
const A = ALPHABET_SIZE;

/** A letter with less than this share of the likeliest one's weight adds nothing to its neighbours. */
const NEGLIGIBLE = 1e-7;

/** Working space, shared so that a sweep allocates nothing. */
let reach = new Float64Array();
const [rest, weighted] = [new Float64Array(A), new Float64Array(A)];

/** Writes each letter's weight beside the weighted letters: after them, or before them with the strides swapped. */
function spread(
  bigrams: Float32Array,
  fromStride: number,
  toStride: number,
  out: Float64Array,
  first: number,
): void {
  let greatest = 0;
  for (let letter = 0; letter < A; letter++) {
    if (weighted[letter] > greatest) greatest = weighted[letter];
    out[first + letter] = 0;
  }
  for (let letter = 0; letter < A; letter++) {
    const weight = weighted[letter];
    if (weight <= greatest * NEGLIGIBLE) continue;
    for (let to = first, at = letter * fromStride; to < first + A; to++, at += toStride)
      out[to] += weight * bigrams[at];
  }
}

/**
 * Adds to `support`, by forward-backward over letter pairs, each letter's weight given the evidence at every
 * other position. Returns the total weight given all the evidence.
 */
export function addSpellingSupport(
  evidence: LetterTable,
  mass: number,
  { bigrams }: SpellingModel,
  support: LetterTable,
): number {
  if (reach.length < evidence.length) reach = new Float64Array(evidence.length);
  // The weight of each letter given the ones before it, before its own evidence.
  const forward = reach;
  for (let letter = 0; letter < A; letter++) forward[letter] = bigrams[EDGE * A + letter];
  for (let first = 0; first < evidence.length - A; first += A) {
    for (let letter = 0; letter < A; letter++)
      weighted[letter] = forward[first + letter] * evidence[first + letter];
    spread(bigrams, A, 1, forward, first + A);
  }
  rest.fill(1);
  let total = 0;
  for (let first = evidence.length - A; first >= 0; first -= A) {
    total = 0;
    for (let letter = 0; letter < A; letter++) {
      support[first + letter] += mass * forward[first + letter] * rest[letter];
      weighted[letter] = evidence[first + letter] * rest[letter];
      total += forward[first + letter] * weighted[letter];
    }
    if (first > 0) spread(bigrams, 1, A, rest, 0);
  }
  return mass * total;
}

/** The best-spelt strings given the log evidence, by beam search over four-grams. */
export function proposeSpellings(logEvidence: LetterTable, model: SpellingModel, limit: number): string[] {
  let beam = [{ text: '', context: FIRST_CONTEXT, score: 0 }];
  for (let first = 0; first < logEvidence.length; first += A) {
    const isLast = first + A === logEvidence.length;
    const top = new TopIndexes(isLast ? limit : BEAM);
    beam.forEach(({ context, score }, from) => {
      for (let letter = 0; letter < A; letter++) {
        if (score + logEvidence[first + letter] <= top.threshold) continue;
        const ending = isLast ? model.logNext(advance(context, letter), EDGE) : 0;
        top.offer(
          from * A + letter,
          score + logEvidence[first + letter] + model.logNext(context, letter) + ending,
        );
      }
    });
    beam = top.ranked().map(({ index, score }) => {
      const { text, context } = beam[Math.floor(index / A)];
      return { text: text + letterName(index % A), context: advance(context, index % A), score };
    });
  }
  return beam.map(({ text }) => text);
}

export function explainSpelling(answer: string, model: SpellingModel): Derivation {
  return { kind: 'spelling', bitsPerLetter: -model.logProbability(answer) / Math.LN2 / answer.length };
}
