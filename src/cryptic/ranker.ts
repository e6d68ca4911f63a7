/** A network with one hidden layer and a linear bypass, over standardised features. */
export interface RankerPack {
  means: Float32Array;
  scales: Float32Array;
  /** A row for each hidden unit, then one for the bypass. Each row ends with its bias. */
  weights: Float32Array;
  outputs: Float32Array;
}

export const loadRanker = (stored: Record<keyof RankerPack, number[]>): RankerPack => ({
  means: Float32Array.from(stored.means),
  scales: Float32Array.from(stored.scales),
  weights: Float32Array.from(stored.weights),
  outputs: Float32Array.from(stored.outputs),
});

/** Features as the network takes them, with a final 1 for the biases. */
export function standardise({ means, scales }: RankerPack, features: ArrayLike<number>): Float32Array {
  const inputs = new Float32Array(means.length + 1).fill(1);
  for (let at = 0; at < means.length; at++) inputs[at] = (features[at] - means[at]) * scales[at];
  return inputs;
}

/** The log odds of an answer against "none of those listed". `hidden` receives the hidden units' values. */
export function logOdds(
  { weights, outputs }: RankerPack,
  inputs: Float32Array,
  hidden?: Float32Array,
): number {
  const width = inputs.length;
  let result = 0;
  for (let unit = 0; unit <= outputs.length; unit++) {
    let sum = 0;
    for (let at = 0; at < width; at++) sum += weights[unit * width + at] * inputs[at];
    if (unit === outputs.length) return result + sum;
    if (sum > 0) result += outputs[unit] * sum;
    if (hidden) hidden[unit] = Math.max(0, sum);
  }
  return result;
}

/** Keeps a sum of odds finite. */
export const MAX_LOG_ODDS = 60;

/** The chance of each rival. What they leave short of 1 is the chance that none of them is right. */
export function chancesOf(ranker: RankerPack, inputs: Float32Array[]): number[] {
  const odds = inputs.map((row) => Math.exp(Math.min(MAX_LOG_ODDS, logOdds(ranker, row))));
  const total = odds.reduce((sum, each) => sum + each, 1);
  return odds.map((each) => each / total);
}
