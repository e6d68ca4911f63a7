// What can be said for an answer whose wordplay the grammar does not follow.
import { widthOf } from '../text/words';
import { WORD_CREDIT } from './chart';
import type { ScoredDefinition } from './definitions';
import { byCost } from './grammar';
import type { Reading } from './reading';
import { maskOf, type Sieve } from './sieve';

const ENDS_TRIED = 5;
/** A word that is left over may well be doing something that the sieve cannot see. */
const SPARE_SHARE = 0.5;

/** A definition, and the pieces that the other words give in whatever order, as the sieve finds them. */
export interface LooseParse {
  definition: ScoredDefinition;
  gain: number;
  /** Of each word that is left over, as a link or an indicator. */
  spareCosts: number[];
  cost: number;
}

/** The last of `ends` is the whole clue, which is taken only if there is no other. */
export function looseParse(
  sieve: Sieve,
  reading: Reading,
  letters: Uint8Array,
  ends: ScoredDefinition[],
): LooseParse {
  const parses = ends
    .slice(0, -1)
    .sort(byCost)
    .slice(0, ENDS_TRIED)
    .map((definition) => {
      const gain = sieve.measure(letters, 0, maskOf(definition));
      const taken = sieve.usedWords | maskOf(definition);
      const spareCosts = reading.spareCosts().filter((_, at) => !(taken & (1 << at)));
      const spareCost = spareCosts.reduce((sum, each) => sum + each - WORD_CREDIT, 0);
      const cost = definition.cost - WORD_CREDIT * widthOf(definition) - gain + SPARE_SHARE * spareCost;
      return { definition, gain, spareCosts, cost };
    });
  return parses.sort(byCost).at(0) ?? { definition: ends[0], gain: 0, spareCosts: [], cost: ends[0].cost };
}
