// Runs the small convolutional networks that tools/scan/glyphs trains.
import { sum } from '../stats';
import { PATCH_SIDE } from './patch';

export interface StoredLayer {
  kernel: number;
  stride: number;
  padding: number;
  /** One for each output channel. */
  scales: number[];
  biases: number[];
  /** Base 64 of signed bytes, ordered by row, column, input channel and output channel. */
  weights: string;
}

type Layer = Omit<StoredLayer, 'weights'> & { weights: Float32Array };

/** A square of activations, with the channels of each place side by side. */
interface Planes {
  side: number;
  values: Float32Array;
}

/** Outputs are summed this many at a time, in local variables. Arrays have as many spare places at their ends. */
const LANES = 8;

function unpack(layer: StoredLayer): Layer {
  const bytes = atob(layer.weights);
  const weights = new Float32Array(bytes.length + LANES);
  for (let i = 0; i < bytes.length; i++) {
    weights[i] = ((bytes.charCodeAt(i) << 24) >> 24) * layer.scales[i % layer.scales.length];
  }
  return { ...layer, weights };
}

/** The inputs under the kernel that are above zero, and where each one's weights start. */
interface Active {
  count: number;
  values: Float32Array;
  starts: Int32Array;
}

function weigh(
  { count, values, starts }: Active,
  weights: Float32Array,
  first: number,
  sums: Float32Array,
): void {
  let [a, b, c, d, e, f, g, h] = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let i = 0; i < count; i++) {
    const value = values[i];
    const at = starts[i] + first;
    a += value * weights[at];
    b += value * weights[at + 1];
    c += value * weights[at + 2];
    d += value * weights[at + 3];
    e += value * weights[at + 4];
    f += value * weights[at + 5];
    g += value * weights[at + 6];
    h += value * weights[at + 7];
  }
  sums[first] = a;
  sums[first + 1] = b;
  sums[first + 2] = c;
  sums[first + 3] = d;
  sums[first + 4] = e;
  sums[first + 5] = f;
  sums[first + 6] = g;
  sums[first + 7] = h;
}

/** Inputs at or below zero are skipped, which is both the previous layer's ReLU and half the work saved. */
function convolve(input: Planes, { kernel, stride, padding, biases, weights }: Layer): Planes {
  const inputs = input.values.length / input.side ** 2;
  const outputs = biases.length;
  const side = Math.floor((input.side + 2 * padding - kernel) / stride) + 1;
  const values = new Float32Array(side * side * outputs);
  const reach = kernel * kernel * inputs;
  const active = { count: 0, values: new Float32Array(reach), starts: new Int32Array(reach) };
  const sums = new Float32Array(outputs + LANES);
  for (let place = 0; place < side * side; place++) {
    const top = Math.floor(place / side) * stride - padding;
    const left = (place % side) * stride - padding;
    const from = Math.max(0, left) * inputs;
    const to = Math.min(input.side, left + kernel) * inputs;
    active.count = 0;
    for (let y = Math.max(0, top); y < Math.min(input.side, top + kernel); y++) {
      for (let i = from; i < to; i++) {
        const value = input.values[y * input.side * inputs + i];
        if (value <= 0) continue;
        active.values[active.count] = value;
        active.starts[active.count++] = (((y - top) * kernel - left) * inputs + i) * outputs;
      }
    }
    for (let first = 0; first < outputs; first += LANES) weigh(active, weights, first, sums);
    for (let output = 0; output < outputs; output++)
      values[place * outputs + output] = biases[output] + sums[output];
  }
  return { side, values };
}

function softmax(scores: number[]): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = sum(odds);
  return odds.map((odd) => odd / total);
}

/** A function from a patch to each head's probabilities. `heads` gives their numbers of classes. */
export function makeNetwork(stored: StoredLayer[], heads: number[]): (patch: Float32Array) => number[][] {
  const layers = stored.map(unpack);
  return (patch) => {
    const scores = [...layers.reduce(convolve, { side: PATCH_SIDE, values: patch }).values];
    return heads.map((classes) => softmax(scores.splice(0, classes)));
  };
}
