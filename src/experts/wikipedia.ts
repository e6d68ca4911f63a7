import { termOf } from '../text/terms';
import { casedWords } from '../text/words';
import type { Derivation } from './derivation';
import type { Opinion, Query } from './expert';
import { contentWords, isCapitalised, tidyClue } from './support/clue-text';
import { nameWordsIn, partsOfName } from './support/name-parts';
import { nearbyTerms, termsOfClue } from './support/nearby-terms';
import { Tally } from './support/tally';

/** One result of an online search. */
export interface SearchResult {
  source: string;
  titles: string[];
  /** A plain-text snippet or description. */
  text: string;
}

const MAX_SEARCH_WORDS = 10;
const ODDS = { title: 0.25, term: 0.02, capitalisedTerm: 0.06 };

/**
 * What to search for, and so all that is sent: the clue's content words. Nothing for a clue that is not worth a
 * request, because it names nothing or depends on another clue.
 */
export function searchTextFor(rawClue: string): string | undefined {
  const clue = tidyClue(rawClue);
  const namesSomething = casedWords(clue)
    .slice(1)
    .some((word) => /^[A-Z]\w|^\d{4}$/.test(word));
  if (!namesSomething || /\d-? ?(?:Across|Down)/i.test(clue)) return undefined;
  // In lower case no word can be read as a search operator.
  return contentWords(clue).slice(0, MAX_SEARCH_WORDS).join(' ').toLowerCase() || undefined;
}

/** Proposes the titles of the results, and the terms in their text that stand near the clue's words. */
export function judgeResults(query: Query, resultLists: SearchResult[][]): Opinion {
  const tally = new Tally(query);
  const clueTerms = new Set(casedWords(query.clue).map((word) => termOf(word)));
  for (const [rank, { source, titles, text }] of resultLists.flatMap((results) => [...results.entries()])) {
    const derive = (): Derivation => ({ kind: 'quote', source, text: `${titles.join(', ')}: ${text}` });
    const add = (answer: string, odds: number): void => {
      if (!clueTerms.has(termOf(answer))) tally.add(answer, odds / (1 + rank), derive);
    };
    for (const title of titles)
      for (const part of partsOfName(title.replace(/ \(.*\)$|, .*/, ''), nameWordsIn(query.clue)))
        add(part.text, ODDS.title * part.share);
    for (const term of nearbyTerms(text, termsOfClue(query.clue), query.length))
      add(term.text, term.nearness * (isCapitalised(term.text) ? ODDS.capitalisedTerm : ODDS.term));
  }
  return tally.opinion();
}
