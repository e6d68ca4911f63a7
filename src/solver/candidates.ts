import type { LetterTable } from '../experts/letter-table';
import type { EntryBelief } from './entry-belief';
import { oddsOf } from './odds';
import type { Candidate, Crossing } from './result';

/** The clue's own favourites are listed even when the crossings reject them, to show what was beaten. */
const CLUE_FAVOURITES = 3;

/** An entry's best answers given log evidence. `explain` names the crossings that favour one over another. */
export function listCandidates(
  belief: EntryBelief,
  logEvidence: LetterTable,
  limit: number,
  explain: (answer: string, rival: string) => Crossing[] = () => [],
): Candidate[] {
  const { distribution } = belief;
  belief.explore(logEvidence, 2 * limit);
  const odds = oddsOf(belief, logEvidence).filter(({ answer }) => !belief.isBanned(answer));
  const fromClue = (answer: string): number => Math.exp(distribution.logProbability(answer));
  const favourites = odds
    .toSorted((a, b) => fromClue(b.answer) - fromClue(a.answer))
    .slice(0, Math.min(CLUE_FAVOURITES, limit >> 2));
  const others = odds.filter((entry) => !favourites.includes(entry)).slice(0, limit - favourites.length);
  const listed = [...favourites, ...others].sort((a, b) => b.probability - a.probability);
  return listed.map(({ answer, probability }) => {
    const rival = [...favourites, ...odds].find((other) => other.answer !== answer);
    return {
      answer,
      words: distribution.wordsOf(answer),
      fromClue: fromClue(answer),
      withCrossings: probability,
      sources: distribution.sourcesOf(answer),
      decidedBy: rival ? explain(answer, rival.answer) : [],
    };
  });
}
