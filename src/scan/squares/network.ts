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

function unpack(layer: StoredLayer): Layer {
  const bytes = Int8Array.from(atob(layer.weights), (character) => character.charCodeAt(0));
  const weights = Float32Array.from(bytes, (byte, i) => byte * layer.scales[i % layer.scales.length]);
  return { ...layer, weights };
}

/** Inputs at or below zero are skipped, which is both the previous layer's ReLU and half the work saved. */
function convolve(input: Planes, { kernel, stride, padding, biases, weights }: Layer): Planes {
  const inputs = input.values.length / input.side ** 2;
  const outputs = biases.length;
  const side = Math.floor((input.side + 2 * padding - kernel) / stride) + 1;
  const values = new Float32Array(side * side * outputs);
  const totals = new Float64Array(outputs);
  for (let place = 0; place < side * side; place++) {
    const top = Math.floor(place / side) * stride - padding;
    const left = (place % side) * stride - padding;
    const [from, to] = [Math.max(0, left) * inputs, Math.min(input.side, left + kernel) * inputs];
    totals.set(biases);
    for (let y = Math.max(0, top); y < Math.min(input.side, top + kernel); y++) {
      for (let i = from; i < to; i++) {
        const value = input.values[y * input.side * inputs + i];
        if (value <= 0) continue;
        const first = (((y - top) * kernel - left) * inputs + i) * outputs;
        for (let output = 0; output < outputs; output++) totals[output] += value * weights[first + output];
      }
    }
    values.set(totals, place * outputs);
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
