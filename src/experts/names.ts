import { toAnswer } from '../text/letters';
import { type Completion, completionsOf } from '../knowledge/completions';
import { type Lexicon, SOURCES } from '../knowledge/lexicon';
import { quoteArticle, referenceOf } from '../knowledge/reference';
import { isStopWord } from '../text/terms';
import type { Query } from './expert';
import { isCapitalised, tidyClue } from './support/clue-text';
import { nameWordsIn, partsOfName } from './support/name-parts';
import { searchReference } from './support/search';
import type { ExpertSources, SymbolicExpert } from './support/sources';
import { WordTally } from './support/tally';

const ARTICLES_READ = 40;
const ODDS_PER_STRENGTH = 0.08;
/** For what is more often an ordinary word than a name, such as the "River" of "Yellowstone River". */
const PLAIN_WORDS = 0.2;
const ODDS = { halfOfName: 0.25, sharedByTwo: 2 };

/** "Playwright Capek", "Fitzgerald of jazz", "Baseball's Hershiser", "Novelist Jane who...". */
const HALF_NAME_PATTERNS = [
  /(?:^[A-Z][a-z]+|\b[a-z][a-z-]+|'s|") ([A-Z][\w']+)(?:$|,| (?:of|who|with|known|in|on)\b)/,
  /^([A-Z][\w']+) (?:of|who|with|known|in|on)\b/,
];
const TWO_NAMES = /([A-Z][\w']+),? (or|and) ([A-Z][\w']+)(?:, e\.g\.|, for two| of .*)?$/;

/** Listed two-word names of which this is one half. */
function namesWith(half: string, length: number, lexicon: Lexicon): Completion[] {
  const letters = toAnswer(half);
  return [
    ...completionsOf({ before: letters, length, after: '' }, lexicon),
    ...completionsOf({ before: '', length, after: letters }, lexicon),
  ].filter(({ isWholeWords, words, filling }) => isWholeWords && words.length === 2 && !isStopWord(filling));
}

function isName(word: string, lexicon: Lexicon): boolean {
  const answer = toAnswer(word);
  const index = lexicon.indexOf(answer);
  return (
    index < 0 ||
    (lexicon.shelf(answer.length).sources[index] & (SOURCES.name | SOURCES.wordnet)) !== SOURCES.wordnet
  );
}

/** Encyclopedia titles and capitalised entries are likelier to be names, and so are the words of them. */
const nameLikeness = ({ sources, filling }: Completion, lexicon: Lexicon): number =>
  (sources & (SOURCES.name | SOURCES.title) ? 1 : PLAIN_WORDS) * (isName(filling, lexicon) ? 1 : PLAIN_WORDS);

function completeHalfName(clue: string, { length }: Query, lexicon: Lexicon, tally: WordTally): void {
  const halves = new Set(HALF_NAME_PATTERNS.flatMap((pattern) => pattern.exec(clue)?.[1] ?? []));
  for (const half of halves) {
    if (isStopWord(half) || (clue.startsWith(half) && !isName(half, lexicon))) continue;
    const names = namesWith(half, length, lexicon);
    for (const name of names) {
      const odds = (ODDS.halfOfName * nameLikeness(name, lexicon)) / names.length;
      tally.addByRule(name.filling, odds, `It goes with “${half}”`, name.words.join(' '));
    }
  }
}

/** "Cary or Lee" is GRANT, and "Cary and Lee" GRANTS. */
function findSharedName(clue: string, query: Query, lexicon: Lexicon, tally: WordTally): void {
  const [, first, conjunction, second] = TWO_NAMES.exec(clue) ?? [];
  if (!first) return;
  const ending = conjunction === 'and' ? 'S' : '';
  const [firsts, seconds] = [first, second].map((half) =>
    namesWith(half, query.length - ending.length, lexicon),
  );
  for (const name of [...firsts, ...seconds]) {
    const both = [firsts, seconds].flatMap(
      (names) => names.find(({ filling }) => filling === name.filling) ?? [],
    );
    const odds = both.length === 2 ? ODDS.sharedByTwo : ODDS.halfOfName / (firsts.length + seconds.length);
    const applied = both.map(({ words }) => words.join(' ')).join(' and ');
    tally.addByRule(
      name.filling + ending,
      odds * nameLikeness(name, lexicon),
      'It completes a name in the clue',
      applied,
    );
  }
}

function lookUpNames(clue: string, { lexicon, ...books }: ExpertSources, tally: WordTally): void {
  const hits = searchReference(clue, books).filter(({ kind }) => kind === 'name');
  const clueWords = nameWordsIn(clue);
  for (const { id, strength } of hits.slice(0, ARTICLES_READ)) {
    const article = referenceOf(books).article(id);
    for (const { text, share } of article.titles
      .filter(isCapitalised)
      .flatMap((title) => partsOfName(title, clueWords))) {
      if (!tally.fits(text)) continue;
      const odds = ODDS_PER_STRENGTH * strength * share * (isName(text, lexicon) ? 1 : PLAIN_WORDS);
      tally.add(text, odds, () => ({ kind: 'quote', source: article.source, text: quoteArticle(article) }));
    }
  }
}

/** People, places and works: by their description, by half of their name, or by two people who share one. */
export const namesExpert: SymbolicExpert = {
  id: 'names',
  propose(query, sources) {
    const tally = new WordTally(query, sources.lexicon);
    const clue = tidyClue(query.clue);
    lookUpNames(query.clue, sources, tally);
    completeHalfName(clue, query, sources.lexicon, tally);
    findSharedName(clue, query, sources.lexicon, tally);
    return tally.opinion();
  },
};
