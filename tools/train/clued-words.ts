import { keyOf, type CluedWordsPack, findCues, partTerms, stemTerm } from '../../src/knowledge/clued-words';
import type { Lexicon } from '../../src/knowledge/lexicon';
import { tokenise } from '../../src/text/tokens';
import { buildFilter } from './build-filter';
import { isDated, isRecent, type Pair } from './corpus';
import { Counts } from './counts';

/** How much weight of sightings earns a place in the filter. A word needs one, unless that is dated. */
const LEAST_WEIGHT = { word: 2, pair: 5, whole: 4 };

const weightOf = (pair: Pair): number =>
  (isDated(pair) ? 1 : isRecent(pair) ? 3 : 2) * Math.min(2, pair.times);

export function learnCluedWords(pairs: Pair[], lexicon: Lexicon): CluedWordsPack {
  // Signed keys are small integers to the engine, which a map holds far more cheaply.
  const standings = new Counts<number>();
  for (const pair of pairs) {
    const { wordTerms, pairTerms, wholeTerm } = findCues(tokenise(pair.clue));
    const answer = stemTerm(pair.answer);
    const see = (cue: number, target: number, kind: keyof typeof LEAST_WEIGHT): void =>
      standings.add(keyOf(cue, target) | 0, weightOf(pair) / LEAST_WEIGHT[kind]);
    for (const target of [answer, ...partTerms(lexicon.wordsOf(pair.answer) ?? [])])
      for (const cue of wordTerms) see(cue, target, 'word');
    for (const cue of pairTerms) see(cue, answer, 'pair');
    see(wholeTerm, answer, 'whole');
  }
  const kept = [...standings.keys()].filter((key) => standings.of(key) >= 1);
  return { filter: buildFilter(Uint32Array.from(kept)) };
}
