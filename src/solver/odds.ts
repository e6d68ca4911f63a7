import { logSum } from '../common/log-math';
import { type LetterTable } from '../experts/letter-table';
import type { EntryBelief } from './entry-belief';
import { T } from './tuning';

/** Loops in the grid count evidence twice, so it is raised to this power before it is shown as a chance. */
const EVIDENCE_POWER = T('EP', 0.8);

export interface Odds {
  answer: string;
  probability: number;
}

/** The judged answers' chances given log evidence, best first. */
export function oddsOf(belief: EntryBelief, logEvidence: LetterTable): Odds[] {
  const tempered = logEvidence.map((log) => log * EVIDENCE_POWER);
  const ranked = belief.rank(tempered);
  const logTotal = logSum([belief.logUnjudged(tempered), ...ranked.map(({ score }) => score)]);
  return ranked.map(({ answer, score }) => ({ answer, probability: Math.exp(score - logTotal) }));
}
