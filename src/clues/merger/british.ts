// The merger is fitted on American puzzles. These two corrections turn it to British quick crosswords.
import { oncePer } from '../../common/once';
import type { Knowledge } from '../../knowledge/knowledge';
import type { Shelf } from '../../knowledge/lexicon';
import { WIDTH } from '../../knowledge/row-table';
import { normalise } from '../../knowledge/vector-math';
import { parseQuickClue } from '../quick-clue';
import { shelfTerms } from './model';

/** Each further definition adds evidence, but two read together are worth less than twice one. */
const JOINT_POWER = 0.7;
const BRITISH_USE = 0.7;
const AMERICAN_USE = -0.45;

/** Each definition is read both as an American clue and as the definition in a cryptic one. */
export function encodeQuickClue(clue: string, length: number, { clueModel }: Knowledge): Float32Array {
  const definitions = parseQuickClue(clue, length).definitions.filter((text) => text.trim());
  const british = clueModel.encodeClues(definitions, 'definition');
  const total = new Float32Array(WIDTH);
  clueModel.encodeClues(definitions).forEach((american, at) => {
    const both = normalise(american.map((value, i) => value + british[at][i]));
    both.forEach((value, i) => (total[i] += value / definitions.length ** JOINT_POWER));
  });
  return total;
}

/** A shelf's log priors, with what each answer gains for being used more in British puzzles than in American ones. */
export const britishPriors = oncePer((shelf: Shelf): Float32Array =>
  shelfTerms(shelf).priors.map(
    (prior, at) =>
      prior + BRITISH_USE * Math.log1p(shelf.crypticCounts[at]) + AMERICAN_USE * Math.log1p(shelf.counts[at]),
  ),
);
