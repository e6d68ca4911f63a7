// Arithmetic on the tens of thousands of scores of a shelf, done by the kernel.
import type { Address, Kernel } from './kernel';

function load(kernel: Kernel, values: Float32Array): Address {
  kernel.clear();
  return kernel.put(values);
}

export const greatestOf = (values: Float32Array, kernel: Kernel): number =>
  kernel.run.greatest(load(kernel, values), values.length);

/** The logarithm of a sum, given the logarithms of its terms. */
export const logSumOf = (logs: Float32Array, kernel: Kernel): number =>
  kernel.run.logSum(load(kernel, logs), logs.length);

export function shiftAll(values: Float32Array, by: number, kernel: Kernel): void {
  const address = load(kernel, values);
  kernel.run.shift(address, values.length, by);
  values.set(kernel.floatsAt(address, values.length));
}

/** In place, each value becomes `weight × base + factor × slope × value`. */
export function blend(
  values: Float32Array,
  terms: { bases: Float32Array; weight: number; slopes: Float32Array; factor: number },
  kernel: Kernel,
): void {
  const address = load(kernel, values);
  const { bases, weight, slopes, factor } = terms;
  kernel.run.blend(address, values.length, kernel.put(bases), weight, kernel.put(slopes), factor);
  values.set(kernel.floatsAt(address, values.length));
}
