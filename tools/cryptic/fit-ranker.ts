// Fits a ranker by softmax cross-entropy over each clue's rivals (answers, or parses) and
// "none of those listed", with Adam. That loss is what makes its confidences calibrated.
import { makeRandom, randomBelow } from '../../src/common/random';
import { logOdds, MAX_LOG_ODDS, type RankerPack, standardise } from '../../src/cryptic/ranker';

/** The features of each rival, and the places of those that may be the right one. */
export interface Example {
  rows: Float32Array[];
  right: number[];
  /** Whether the right one is known to be among them. */
  isClosed?: boolean;
}

/** `noise`, in standard deviations, shifts each feature alike for all of a clue's rivals, against overfitting. */
export const SETTINGS = { hiddenUnits: 32, epochs: 20, batch: 32, rate: 0.004, decay: 0.5, noise: 0.25 };
const ADAM = { first: 0.9, second: 0.995, epsilon: 1e-8 };
/** Rivals that last had less chance than this are only sampled, and weigh more, which saves most of the work. */
const NEGLIGIBLE_CHANCE = 4e-3;
const LEAST_SAMPLED = 0.05;

function measureSpread(examples: Example[]): Pick<RankerPack, 'means' | 'scales'> {
  // Right answers are rare and unusual, so they count as much as all the rivals do.
  const sample = examples.flatMap(({ rows, right }, at) =>
    right.length === 0 ? [] : [rows[right[0]], rows[at % rows.length]],
  );
  const mean = (value: (row: Float32Array) => number): number =>
    sample.reduce((sum, row) => sum + value(row), 0) / sample.length;
  const means = sample[0].map((_, at) => mean((row) => row[at]));
  const scales = means.map((centre, at) => 1 / (Math.sqrt(mean((row) => (row[at] - centre) ** 2)) + 0.05));
  return { means, scales };
}

class Adam {
  readonly gradient: Float32Array;
  private readonly first: Float32Array;
  private readonly second: Float32Array;
  private steps = 0;

  constructor(private readonly values: Float32Array) {
    [this.gradient, this.first, this.second] = [0, 0, 0].map(() => new Float32Array(values.length));
  }

  step(rate: number): void {
    const { values, gradient, first, second } = this;
    const correction = Math.sqrt(1 - ADAM.second ** ++this.steps);
    for (let at = 0; at < values.length; at++) {
      first[at] += (1 - ADAM.first) * (gradient[at] - first[at]);
      second[at] += (1 - ADAM.second) * (gradient[at] ** 2 - second[at]);
      values[at] -=
        rate *
        ((correction * first[at]) / (Math.sqrt(second[at]) + ADAM.epsilon) + SETTINGS.decay * values[at]);
    }
    gradient.fill(0);
  }
}

export function fitRanker(examples: Example[], seed = 1): RankerPack {
  const random = makeRandom(seed);
  const spread = measureSpread(examples);
  const width = spread.means.length + 1;
  const units = SETTINGS.hiddenUnits;
  const start = (size: number, reach: number): Float32Array =>
    Float32Array.from({ length: size }, () => (2 * random() - 1) * reach);
  const ranker = {
    ...spread,
    weights: start((units + 1) * width, 1 / Math.sqrt(width)),
    outputs: start(units, 0.2),
  };
  const [weights, outputs] = [new Adam(ranker.weights), new Adam(ranker.outputs)];

  function accumulate(inputs: Float32Array, hidden: Float32Array, error: number): void {
    for (let unit = 0; unit <= units; unit++) {
      if (unit < units && hidden[unit] === 0) continue;
      if (unit < units) outputs.gradient[unit] += error * hidden[unit];
      const share = unit < units ? error * ranker.outputs[unit] : error;
      for (let at = 0; at < width; at++) weights.gradient[unit * width + at] += share * inputs[at];
    }
  }

  /** `chances` are the rivals' when they were last looked at, and are brought up to date. */
  function study({ rows, right, isClosed }: Example, chances: Float32Array): void {
    const noise = start(width - 1, Math.sqrt(3) * SETTINGS.noise);
    const sample = rows.flatMap((row, at) => {
      const isRight = right.includes(at);
      const share = isRight ? 1 : Math.min(1, Math.max(LEAST_SAMPLED, chances[at] / NEGLIGIBLE_CHANCE));
      if (random() >= share) return [];
      const [inputs, hidden] = [standardise(ranker, row), new Float32Array(units)];
      for (let place = 0; place < noise.length; place++) inputs[place] += noise[place];
      const odds = Math.exp(Math.min(MAX_LOG_ODDS, logOdds(ranker, inputs, hidden))) / share;
      return [{ at, isRight, share, inputs, hidden, odds }];
    });
    const total = sample.reduce((sum, { odds }) => sum + odds, isClosed ? 0 : 1);
    const rightOdds = sample.reduce((sum, { odds, isRight }) => sum + (isRight ? odds : 0), Number.MIN_VALUE);
    for (const { at, isRight, share, inputs, hidden, odds } of sample) {
      chances[at] = (share * odds) / total;
      accumulate(inputs, hidden, odds / total - (isRight ? odds / rightOdds : 0));
    }
  }

  const chances = examples.map(({ rows }) => new Float32Array(rows.length).fill(1));
  const draws = SETTINGS.epochs * examples.length;
  for (let draw = 1; draw <= draws; draw++) {
    const drawn = randomBelow(random, examples.length);
    study(examples[drawn], chances[drawn]);
    if (draw % SETTINGS.batch > 0) continue;
    for (const optimiser of [weights, outputs]) optimiser.step(SETTINGS.rate * (1 - draw / draws));
  }
  return ranker;
}
