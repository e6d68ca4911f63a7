import type { Span } from '../text/words';

/** Devices that pick letters out of the clue's own words. */
export const SELECTIONS = [
  'first',
  'second',
  'last',
  'outer',
  'middle',
  'odd',
  'even',
  'third',
  'fourth',
] as const;
/**
 * Devices that shorten a word or shift its letters; the word may itself be a substitution. A move may have a
 * second part, which names the letters that move.
 */
export const TRIMS = ['behead', 'curtail', 'peel', 'gut', 'halve', 'cycle', 'move', 'swap'] as const;
export type LetterDevice = (typeof SELECTIONS)[number] | (typeof TRIMS)[number];

export type Device =
  | LetterDevice
  | 'literal'
  | 'substitution'
  | 'anagram'
  | 'hidden'
  | 'reversal'
  | 'homophone'
  | 'spoonerism'
  /** The answer is itself an anagram and its indicator, and its part is what they would make. */
  | 'reverse-anagram'
  /** The answer is spaced in another way and read as a phrase: NOT ABLE. */
  | 'whimsy'
  /** Its parts stand in the order of the answer. */
  | 'charade'
  /** Its parts are the outside, then the inside. */
  | 'container'
  /** Its parts are the whole, then what is taken from it. */
  | 'deletion'
  /** Its parts are the whole, what is taken from it, and what goes in its place. */
  | 'replacement'
  /** Letters that the parser pins on some words without knowing why. */
  | 'unexplained';

/** Those from "holds" to "replaces", and "becomes", relate two neighbours, and read "subject ROLE object". */
// prettier-ignore
export const INDICATOR_ROLES = [
  'first', 'second', 'last', 'outer', 'middle', 'alternate', 'behead', 'curtail', 'peel', 'gut', 'halve', 'cycle',
  'anagram', 'hidden', 'reversal', 'homophone', 'spoonerism',
  'holds', 'enters', 'loses', 'leaves', 'follows', 'precedes', 'replaces',
  'becomes', 'third', 'move', 'swap', 'reverse-clue', 'exchanges',
] as const;
export type IndicatorRole = (typeof INDICATOR_ROLES)[number];

/** Everything that is counted about a phrase. The learned pack stores roles by their place in this list. */
export const ROLES = [
  /** Stood anywhere in a clue, and stood at one of its ends. */
  'seen',
  'atEnd',
  'definition',
  'substitution',
  'literal',
  'fodder',
  /** Between definition and wordplay, and between two parts of the wordplay. */
  'link',
  'join',
  /** The first and the last word of a longer definition or substitution. */
  'opens',
  'closes',
  ...INDICATOR_ROLES,
] as const;
export type Role = (typeof ROLES)[number];

/** All costs are in nats: minus the natural logarithm of a probability. */
export interface Indicator extends Span {
  role: IndicatorRole;
  cost: number;
}

/** A run of words read as wordplay. Those in neither its indicator nor its parts are link words. */
export interface Part extends Span {
  device: Device;
  letters: string;
  /** Including its indicator, links and parts. */
  cost: number;
  indicator: Indicator | undefined;
  parts: readonly Part[];
  /** How a whimsy or a reverse anagram spaces its letters. */
  spacing?: string[];
}

/** A reading of a whole clue. In an &lit the definition and the wordplay both cover all of it. */
export interface Parse {
  kind: 'wordplay' | 'double-definition' | 'and-lit' | 'partial' | 'definition';
  /** Its cost is that of taking it to define the answer. */
  definition: Span & { cost: number };
  /** For a double definition, a substitution that gives the whole answer. */
  wordplay: Part | undefined;
  cost: number;
}

export const definitionOnly = (definition: Parse['definition']): Parse => ({
  kind: 'definition',
  definition,
  wordplay: undefined,
  cost: definition.cost,
});

const NO_PARTS: readonly Part[] = [];

export function leaf(device: Device, { from, to }: Span, letters: string, cost: number): Part {
  return { from, to, device, letters, cost, indicator: undefined, parts: NO_PARTS };
}

/** `ownCost` is what the step adds to the cost of its indicator and parts. */
export function combine(
  device: Device,
  letters: string,
  parts: readonly Part[],
  indicator: Indicator | undefined,
  ownCost = 0,
): Part {
  let { from, to } = indicator ?? parts[0];
  let cost = ownCost + (indicator?.cost ?? 0);
  for (const part of parts) {
    from = Math.min(from, part.from);
    to = Math.max(to, part.to);
    cost += part.cost;
  }
  return { from, to, device, letters, cost, indicator, parts };
}

/** A part and everything below it, innermost first. */
export const stepsOf = (part: Part): Part[] => [...part.parts.flatMap(stepsOf), part];

/** The words that each do one job: a step's indicator, or all of a step that has no parts. */
export const workingSpans = (part: Part): Span[] =>
  stepsOf(part).flatMap((step) => (step.parts.length === 0 ? step : (step.indicator ?? [])));

export const byCost = (a: { cost: number }, b: { cost: number }): number => a.cost - b.cost;
