// The matrix work, on TF.js's WASM back end.
import { setThreadsCount, setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import {
  enableProdMode,
  findBackendFactory,
  fused,
  registerBackend,
  removeBackend,
  setBackend,
  tensor1d,
  tensor2d,
  tidy,
} from '@tensorflow/tfjs-core';
import { once } from '../common/once';

enableProdMode();
// Threads need cross-origin isolation, which a static host may not give.
setThreadsCount(1);

const BACKEND = 'wasm';
const backendFactory = findBackendFactory(BACKEND);

/** A browser gives the addresses of the WASM files, by file name, before it loads the knowledge. */
export const locateMatrixBackend: (paths: Record<string, string>) => void = setWasmPaths;

export const startMatrixBackend = once(async () => {
  if (await setBackend(BACKEND)) return;
  // TF.js remembers a failed start, so the back end is registered afresh for the next try.
  removeBackend(BACKEND);
  registerBackend(BACKEND, backendFactory);
  throw new Error('The solver’s WebAssembly could not be loaded. Check the connection, and try again.');
});

/** A layer whose weights, a row for each input, stay with the back end. It takes inputs end to end. */
export function denseLayer(
  weights: Float32Array,
  biases: Float32Array,
  activation: 'relu' | 'linear',
): (inputs: Float32Array) => Float32Array {
  const width = weights.length / biases.length;
  const b = tensor2d(weights, [width, biases.length]);
  const bias = tensor1d(biases);
  return (inputs) => {
    let outputs: Float32Array = new Float32Array();
    tidy(() => {
      const a = tensor2d(inputs, [inputs.length / width, width]);
      outputs = fused.matMul({ a, b, bias, activation }).dataSync<'float32'>();
    });
    return outputs;
  };
}
