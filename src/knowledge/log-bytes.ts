// Probabilities are stored one to a byte, as negative logarithms in steps of a tenth.
const STEPS_PER_NAT = 10;

export const toLogByte = (probability: number): number =>
  Math.max(0, Math.min(255, Math.round(-Math.log(probability) * STEPS_PER_NAT)));

/** The natural logarithm of the stored probability. */
export const fromLogByte = (byte: number): number => -byte / STEPS_PER_NAT;
