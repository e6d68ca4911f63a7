// Probabilities are stored one to a byte, as negative logarithms in steps of a tenth.
const STEPS_PER_NAT = 10;

export const toLogByte = (probability: number): number =>
  Math.max(0, Math.min(255, Math.round(-Math.log(probability) * STEPS_PER_NAT)));

/** The natural logarithm of the stored probability. */
export const fromLogByte = (byte: number): number => -byte / STEPS_PER_NAT;

/** Logarithms of at most zero, in a quarter of the room. Given `tops`, each is stored less its own. */
export function packLogs(logs: Float32Array, tops?: Float32Array): Uint8ClampedArray {
  const bytes = new Uint8ClampedArray(logs.length);
  for (let at = 0; at < logs.length; at++) bytes[at] = ((tops ? tops[at] : 0) - logs[at]) * STEPS_PER_NAT;
  return bytes;
}

export interface ByteScale {
  toByte(value: number): number;
  fromByte(byte: number): number;
}

/** Positive numbers within a range, one to a byte, at even steps of their logarithms. */
export function byteScale(least: number, most: number): ByteScale {
  const step = Math.log(most / least) / 255;
  return {
    toByte: (value) => Math.max(0, Math.min(255, Math.round(Math.log(value / least) / step))),
    fromByte: (byte) => least * Math.exp(byte * step),
  };
}
