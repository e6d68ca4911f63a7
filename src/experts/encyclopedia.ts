import { quoteArticle, referenceOf } from '../knowledge/reference';
import { isCapitalised } from './support/clue-text';
import { nearbyTerms, termsOfClue } from './support/nearby-terms';
import { quoteFor } from './support/quote';
import { searchReference } from './support/search';
import type { SymbolicExpert } from './support/sources';
import { BROAD_SEARCH, WordTally } from './support/tally';

const ARTICLES_READ = 25;
const ODDS_PER_STRENGTH = 0.012;
/** The rarity, in nats, of a middling word; commoner ones, which stand near everything, count for less. */
const MIDDLING_RARITY = 8;
const NAME_BONUS = 2;

/** Reads the articles that mention the clue's words, and weighs their terms by nearness to those words. */
export const encyclopediaExpert: SymbolicExpert = {
  id: 'encyclopedia',
  propose(query, { lexicon, ...books }) {
    const tally = new WordTally(query, lexicon);
    const reference = referenceOf(books);
    const clueTerms = termsOfClue(query.clue);
    for (const { id, strength } of searchReference(query.clue, books).slice(0, ARTICLES_READ)) {
      const article = reference.article(id);
      const passage = quoteArticle(article);
      for (const { text, nearness } of nearbyTerms(passage, clueTerms, query.length)) {
        const rarity = Math.min(1, reference.index.rarity(text) / MIDDLING_RARITY) ** 2;
        const odds =
          ODDS_PER_STRENGTH * strength * nearness * rarity * (isCapitalised(text) ? NAME_BONUS : 1);
        tally.add(text, odds, () => quoteFor(article, query.clue, text));
      }
    }
    return tally.opinion(BROAD_SEARCH);
  },
};
