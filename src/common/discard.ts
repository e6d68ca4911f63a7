type Transferable = ArrayBuffer & { transfer?: (length: number) => ArrayBuffer };

/**
 * Frees an array's memory now, and leaves it and every other view of its buffer empty. Left alone, large arrays that
 * have lived a while wait for a full collection, which comes only once some 60 MB of them are dead.
 */
export function discard(array: ArrayBufferView): void {
  const buffer = array.buffer as Transferable;
  if (buffer.byteLength === 0) return;
  if (buffer.transfer) buffer.transfer(0);
  // Before Node 21, the bytes move to a new object, which the next quick collection frees.
  else structuredClone(buffer, { transfer: [buffer] });
}
