import { ALPHABET_SIZE, letterAt } from '../../src/text/letters';
import { toLogByte } from '../../src/knowledge/log-bytes';
import { EDGE, type SpellingPack, SYMBOLS } from '../../src/knowledge/spelling';

/** Taken from a count of one, two, and more. */
const DISCOUNTS = [0.8, 1.3, 1.8];

function countGrams(answers: string[], order: number): Float64Array {
  const counts = new Float64Array(SYMBOLS ** order);
  const contexts = SYMBOLS ** (order - 1);
  for (const answer of answers) {
    let context = contexts - 1;
    for (let at = 0; at <= answer.length; at++) {
      const gram = context * SYMBOLS + (at < answer.length ? letterAt(answer, at) : EDGE);
      counts[gram]++;
      context = gram % contexts;
    }
  }
  return counts;
}

const discountOf = (count: number): number =>
  count === 0 ? 0 : DISCOUNTS[Math.min(count, DISCOUNTS.length) - 1];

/** By gram one shorter: after how many different symbols it was seen. */
function countContinuations(counts: Float64Array): Float64Array {
  const shorter = new Float64Array(counts.length / SYMBOLS);
  counts.forEach((count, gram) => (shorter[gram % shorter.length] += Number(count > 0)));
  return shorter;
}

/** Absolute discounting, interpolated with the next lower order. */
function estimate(counts: Float64Array, lower: Float64Array): Float64Array {
  const probabilities = new Float64Array(counts.length);
  for (let first = 0; first < counts.length; first += SYMBOLS) {
    const row = counts.subarray(first, first + SYMBOLS);
    const total = row.reduce((sum, count) => sum + count, 1);
    const spare = row.reduce((sum, count) => sum + discountOf(count), 1);
    row.forEach((count, symbol) => {
      const backedOff = spare * lower[(first + symbol) % lower.length];
      probabilities[first + symbol] = (count - discountOf(count) + backedOff) / total;
    });
  }
  return probabilities;
}

/** The chances of letters alone, for when the answer is known to go on. */
function withoutEnds(probabilities: Float64Array): Float32Array {
  return Float32Array.from({ length: (probabilities.length / SYMBOLS) * ALPHABET_SIZE }, (_, at) => {
    const row = Math.floor(at / ALPHABET_SIZE) * SYMBOLS;
    return probabilities[row + (at % ALPHABET_SIZE)] / (1 - probabilities[row + EDGE]);
  });
}

/** `counts` has the lowest order first. */
const interpolate = (counts: Float64Array[]): Float64Array =>
  counts.reduce((lower, grams) => estimate(grams, lower), Float64Array.of(1 / SYMBOLS));

/** Each distinct answer counts once, because unlisted answers resemble rare ones. The four-grams are Kneser-Ney's. */
export function learnSpelling(answers: string[]): SpellingPack {
  const [letters, bigrams, fourgrams] = [1, 2, 4].map((order) => countGrams(answers, order));
  const continuations = [fourgrams];
  while (continuations.length < 4) continuations.unshift(countContinuations(continuations[0]));
  return {
    letters: withoutEnds(interpolate([letters])),
    bigrams: withoutEnds(interpolate([letters, bigrams])),
    fourgrams: Uint8Array.from(interpolate(continuations), toLogByte),
  };
}
