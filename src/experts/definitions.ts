import { baseLengths, type Form } from '../knowledge/morphology';
import { type Article, referenceOf } from '../knowledge/reference';
import type { WordNet } from '../knowledge/wordnet';
import { agreementWith, inflectedOrNone } from './support/clue-text';
import { quoteFor } from './support/quote';
import { searchReference } from './support/search';
import type { SymbolicExpert } from './support/sources';
import { BROAD_SEARCH, WordTally } from './support/tally';

const ODDS_PER_STRENGTH = 0.05;
/** For a word used in its plain form where the clue seems to want another. */
const DISAGREEMENT = 0.1;

/** A setter is less likely to mean a word's tenth sense than its first. */
function senseShare(title: string, { synset, part }: Article, wordnet: WordNet): number {
  if (synset === undefined) return 1;
  return (1 + wordnet.synsets(title, part).indexOf(synset)) ** -0.5;
}

/** A reverse dictionary: the words whose definition reads like the clue, inflected to agree with it. */
export const definitionsExpert: SymbolicExpert = {
  id: 'definitions',
  propose(query, sources) {
    const { lexicon, wordnet } = sources;
    const tally = new WordTally(query, lexicon);
    const agreement = agreementWith(query.clue, wordnet);
    const lengths = baseLengths(query.length, Object.values(agreement).flat());
    const reference = referenceOf(sources);
    for (const { id, kind, strength } of searchReference(query.clue, sources)) {
      const titles = kind === 'definition' ? reference.titlesWithin(id, lengths) : [];
      if (titles.length === 0) continue;
      const article = reference.article(id);
      const forms: Form[] = article.part ? agreement[article.part] : ['base'];
      const tried = new Set([...forms, 'base' as const]);
      for (const title of titles) {
        for (const form of tried) {
          const text = inflectedOrNone(title, form);
          if (!text || !tally.fits(text)) continue;
          const odds = ODDS_PER_STRENGTH * strength * senseShare(title, article, wordnet);
          const source = form === 'base' ? article.source : `A form of “${title}”, in ${article.source}`;
          tally.add(text, forms.includes(form) ? odds : odds * DISAGREEMENT, () =>
            quoteFor(article, query.clue, title, source),
          );
        }
      }
    }
    return tally.opinion(BROAD_SEARCH);
  },
};
