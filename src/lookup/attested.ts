import { answerAt, type Lexicon, type Shelf, SOURCES } from '../knowledge/lexicon';
import { isWellFormed } from './word-formation';

const BOOKS = SOURCES.wordnet | SOURCES.thesaurus | SOURCES.title | SOURCES.written | SOURCES.wiktionary;
const RUNNING_TEXT = SOURCES.text | SOURCES.subtitles;

/**
 * Whether a list of matches should show an answer. The solver needs far more, as anything might be an answer: the
 * slips of running text (CROSSD, WATCH FOOTBALL), what only a rule made (FORKEDEST) and one puzzle's trick (PPENWO).
 */
export function isAttested(shelf: Shelf, index: number, lexicon: Lexicon): boolean {
  const { breaks, counts, crypticCounts, frequencies, sources } = shelf;
  const source = sources[index];
  if (source & BOOKS || crypticCounts[index] > 0 || counts[index] > 1) return true;
  // The user's own lists say nothing of their words.
  if (source === 0 && counts[index] === 0) return true;
  const isInflection = (source & SOURCES.inflection) !== 0;
  if (breaks[index] !== 0) return isInflection || counts[index] > 0;
  // A single word needs two witnesses, of which its own make-up may be one.
  const isInText = (source & RUNNING_TEXT) !== 0;
  if (counts[index] + Number(isInflection) + Number(isInText) > 1) return true;
  return (
    isInText && !(source & SOURCES.name) && isWellFormed(answerAt(shelf, index), frequencies[index], lexicon)
  );
}
