import { type Shelf, SOURCES } from '../knowledge/lexicon';

const BOOKS = SOURCES.wordnet | SOURCES.thesaurus | SOURCES.title | SOURCES.written | SOURCES.wiktionary;
const RUNNING_TEXT = SOURCES.text | SOURCES.subtitles;

/**
 * Whether a list of matches should show an answer. The solver needs far more, as anything might be an answer: what
 * only running text has (CROSSD, WATCH FOOTBALL), what only a rule made (FORKEDEST) and one puzzle's trick (PPENWO).
 */
export function isAttested({ breaks, counts, crypticCounts, sources }: Shelf, index: number): boolean {
  const source = sources[index];
  if (source & BOOKS || crypticCounts[index] > 0 || counts[index] > 1) return true;
  // The user's own lists say nothing of their words.
  if (source === 0 && counts[index] === 0) return true;
  const isInflection = (source & SOURCES.inflection) !== 0;
  if (breaks[index] !== 0) return isInflection || counts[index] > 0;
  // A single word needs two witnesses.
  return counts[index] + Number(isInflection) + Number((source & RUNNING_TEXT) !== 0) > 1;
}
