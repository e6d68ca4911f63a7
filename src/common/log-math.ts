/** Terms this far below the greatest add nothing that matters, and skipping them saves most of the work. */
const NEGLIGIBLE = 18;

/** The logarithm of a sum, given the logarithms of its terms. */
export function logSum(logs: ArrayLike<number>): number {
  let greatest = -Infinity;
  for (let i = 0; i < logs.length; i++) if (logs[i] > greatest) greatest = logs[i];
  let sum = 0;
  for (let i = 0; i < logs.length; i++)
    if (logs[i] > greatest - NEGLIGIBLE) sum += Math.exp(logs[i] - greatest);
  return greatest + Math.log(sum);
}

export function logAdd(a: number, b: number): number {
  return a === -Infinity ? b : Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}
