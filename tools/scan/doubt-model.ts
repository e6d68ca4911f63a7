// Fits src/scan/clues/doubt.ts to clues whose true text is known.
import { chanceOfSlip, type Signs } from '../../src/scan/clues/doubt';
import type { SlotClue } from '../../src/scan/review-clues';
import { mean, quantile } from '../../src/scan/stats';
import { comparableClue } from './score';

export interface Example {
  signs: Signs;
  isSlip: boolean;
}

const STEPS = 1000;
const RATE = 2;
/** In examples: the pull of each weight towards none. */
const PRIOR = 0.5;
/** The share of these examples' slips that is marked. Other pages will fall a little short of it. */
const CAUGHT = 0.9;

/** Clues that are marked for their number or their place are left out, as the model has no say there. */
export const examplesOf = (clues: SlotClue[], printed: (clue: SlotClue) => string | undefined): Example[] =>
  clues.flatMap((clue) => {
    const [truth, signs] = [printed(clue), clue.found?.signs];
    const isJudged = !clue.doubt || clue.doubt === 'text';
    return truth && signs && isJudged
      ? { signs, isSlip: comparableClue(clue.text) !== comparableClue(truth) }
      : [];
  });

/** By gradient descent. A sign can only add doubt, which keeps a few dozen slips from teaching nonsense. */
export function fitDoubt(examples: Example[]): { threshold: number; weights: Signs } {
  const names = Object.keys(examples[0].signs);
  const weights = Object.fromEntries(names.map((name) => [name, 0]));
  for (let step = 0; step < STEPS; step++) {
    const errors = examples.map(({ signs, isSlip }) => chanceOfSlip(signs, weights) - Number(isSlip));
    for (const name of names) {
      const slope = mean(examples.map(({ signs }, at) => errors[at] * signs[name]));
      weights[name] =
        name === 'always'
          ? weights[name] - RATE * slope
          : Math.max(0, weights[name] - RATE * (slope + (PRIOR * weights[name]) / examples.length));
    }
  }
  for (const name of names) weights[name] = Number(weights[name].toFixed(2));
  const slips = examples.filter(({ isSlip }) => isSlip).map(({ signs }) => chanceOfSlip(signs, weights));
  return { threshold: Math.floor(1e4 * quantile(slips, 1 - CAUGHT)) / 1e4, weights };
}
