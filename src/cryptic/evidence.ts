import type { Parse } from './grammar';
import { surpriseOf } from './letter-play';

/** What the best false parse tends to cost: for one definition or two, for the answer's letters and for each word. */
const CHANCE = { definition: 12, doubleDefinition: 21, letterShare: 0.65, word: 1.2 };

/**
 * Roughly the log odds that a parse is the setter's, given its answer. Unlike costs, this compares
 * across kinds of parse: letters that come out right are evidence, and a second definition has none.
 */
export function evidenceFor({ kind, cost }: Parse, answer: string, wordCount: number): number {
  if (kind === 'definition') return CHANCE.definition - cost;
  if (kind === 'double-definition') return CHANCE.doubleDefinition - cost;
  return CHANCE.definition + CHANCE.letterShare * surpriseOf(answer) + CHANCE.word * wordCount - cost;
}
