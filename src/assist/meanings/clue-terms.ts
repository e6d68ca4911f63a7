// Which of a clue's words mean something by themselves. "Hydrogen" in "Hydrogen cyanide" doesn't, nor "Gets" in "Gets busy".
import { coreOf } from '../../experts/support/clue-text';
import { baseForms } from '../../knowledge/morphology';
import type { Books } from '../../knowledge/reference';
import { isStopWord } from '../../text/terms';
import { casedWords, type Span, spansOf } from '../../text/words';

const LONGEST_TERM = 3;
/** Each has so many senses that it is akin to almost any word. */
const VAGUE = new Set('cause come do get give go have hold make more most put run set take way'.split(' '));

export const isVague = (word: string, { wordnet }: Books): boolean =>
  [word.toLowerCase(), ...baseForms(word, wordnet)].some((base) => VAGUE.has(base));

/** The runs of words that make one term: a noun of the dictionary (any entry, if it is the whole clue), a name, or a title in quotation marks. */
function termsIn(clue: string, words: string[], { wordnet }: Books): Span[] {
  const titles = clue.match(/"(?:(?:[A-Z][\w']*|of|the|and|in) )+[A-Z][\w']*[,.]?"/g) ?? [];
  return spansOf(words.length, words.length).filter(({ from, to }) => {
    const run = words.slice(from, to);
    if (run.length < 2) return false;
    const text = run.join(' ');
    if (titles.some((title) => casedWords(title).join(' ') === text)) return true;
    if (run.length > LONGEST_TERM || isStopWord(run[0]) || isStopWord(run[run.length - 1])) return false;
    const isWholeClue = run.length === words.length;
    const isName = from > 0 && run.every((word) => /^[A-Z][a-z]/.test(word)) && clue.includes(text);
    return (
      isName ||
      [text, run.join('-')].some((term) =>
        baseForms(term, wordnet).some((base) => isWholeClue || wordnet.has(base, 'noun')),
      )
    );
  });
}

/** Tells whether a run of the clue's words is only part of a term. A pun may well take a term apart. */
export function fragmentTest(clue: string, words: string[], books: Books): (span: Span) => boolean {
  const terms = clue.endsWith('?') ? [] : termsIn(clue, words, books);
  return ({ from, to }) =>
    terms.some((term) => term.from <= from && to <= term.to && term.to - term.from > to - from);
}

/** The words of a clue's core that can be matched one by one with an answer's. */
export function freeWords(clue: string, books: Books): string[] {
  const words = casedWords(coreOf(clue));
  const isFragment = fragmentTest(clue, words, books);
  return words.filter(
    (word, at) => !isStopWord(word) && !isVague(word, books) && !isFragment({ from: at, to: at + 1 }),
  );
}
