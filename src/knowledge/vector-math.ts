export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export const lengthOf = (vector: Float32Array): number => Math.sqrt(dot(vector, vector));

/** Scales the vector, in place, to unit length. A zero vector stays zero. */
export function normalise(vector: Float32Array): Float32Array {
  const length = lengthOf(vector) || 1;
  for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return vector;
}
