// Letter n-grams as an open expert: they give every string some chance.
import { ALPHABET_SIZE, letterName } from '../text/letters';
import { oncePer } from '../common/once';
import { TopIndexes } from '../common/top';
import { Layer } from '../knowledge/network';
import { advance, EDGE, FIRST_CONTEXT, type SpellingModel } from '../knowledge/spelling';
import type { Derivation } from './derivation';
import type { LetterTable } from './letter-table';

const BEAM = 16;
const A = ALPHABET_SIZE;

/** A letter with less than this share of the likeliest one's weight adds nothing to its neighbours. */
const NEGLIGIBLE = 1e-7;

/** Working space, shared so that a sweep allocates nothing. */
let reach = new Float64Array();
const weighted = new Float64Array(A);
const ONES = new Float64Array(A).fill(1);

/** The letter pairs as two linear maps: from letters to those after them, and to those before. */
const stepsOf = oncePer(({ bigrams }: SpellingModel) => {
  const pairs = bigrams.subarray(0, A * A);
  const turned = pairs.map((_, at) => pairs[(at % A) * A + Math.floor(at / A)]);
  const [onward, back] = [pairs, turned].map((weights) => new Layer(weights, Array<number>(A).fill(0), 0));
  return { onward, back };
});

/** Each letter's weight beside the weighted letters. */
function spread(step: Layer): Float64Array {
  let greatest = 0;
  for (let letter = 0; letter < A; letter++) if (weighted[letter] > greatest) greatest = weighted[letter];
  for (let letter = 0; letter < A; letter++)
    if (weighted[letter] <= greatest * NEGLIGIBLE) weighted[letter] = 0;
  return step.apply(weighted);
}

/**
 * Adds to `support`, by forward-backward over letter pairs, each letter's weight given the evidence at every
 * other position. Returns the total weight given all the evidence.
 */
export function addSpellingSupport(
  evidence: LetterTable,
  mass: number,
  model: SpellingModel,
  support: LetterTable,
): number {
  const { onward, back } = stepsOf(model);
  if (reach.length < evidence.length) reach = new Float64Array(evidence.length);
  // The weight of each letter given the ones before it, before its own evidence.
  const forward = reach;
  for (let letter = 0; letter < A; letter++) forward[letter] = model.bigrams[EDGE * A + letter];
  for (let first = 0; first < evidence.length - A; first += A) {
    for (let letter = 0; letter < A; letter++)
      weighted[letter] = forward[first + letter] * evidence[first + letter];
    const next = spread(onward);
    for (let letter = 0; letter < A; letter++) forward[first + A + letter] = next[letter];
  }
  let rest: Float64Array = ONES;
  let total = 0;
  for (let first = evidence.length - A; first >= 0; first -= A) {
    total = 0;
    for (let letter = 0; letter < A; letter++) {
      support[first + letter] += mass * forward[first + letter] * rest[letter];
      weighted[letter] = evidence[first + letter] * rest[letter];
      total += forward[first + letter] * weighted[letter];
    }
    if (first > 0) rest = spread(back);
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
