import { isStopWord, termOf } from '../../text/terms';
import { casedWords } from '../../text/words';
import { contentWords, isCapitalised } from './clue-text';

/** A term counts in full beside a word of the clue, and not at all this many words away. */
const REACH = 10;
const MAX_TERM_WORDS = 4;

export interface NearbyTerm {
  text: string;
  /** From 0 to 1: its mean nearness to the words of the clue that the passage holds. */
  nearness: number;
}

/** A run of words is a term if it is one content word, or a name with a capital at each end. */
const isTerm = (first: string, last: string, words: number): boolean =>
  words === 1 ? !isStopWord(last) : isCapitalised(first) && isCapitalised(last);

export const termsOfClue = (clue: string): Set<number> =>
  new Set(contentWords(clue).map((word) => termOf(word)));

/** The terms of a passage that have so many letters, with how close they stand to the clue's. */
export function nearbyTerms(passage: string, clueTerms: Set<number>, length: number): NearbyTerm[] {
  const clauses = passage.split(/[,;:()[\]]/).map(casedWords);
  const anchors: number[] = [];
  let offset = 0;
  for (const words of clauses) {
    for (let at = 0; at < words.length; at++) if (clueTerms.has(termOf(words[at]))) anchors.push(offset + at);
    offset += words.length;
  }
  const terms: NearbyTerm[] = [];
  offset = 0;
  for (const words of clauses) {
    for (let start = 0; start < words.length; start++) {
      let letters = 0;
      let end = start;
      while (end < words.length && end - start < MAX_TERM_WORDS && letters < length)
        letters += words[end++].length;
      if (letters !== length || !isTerm(words[start], words[end - 1], end - start)) continue;
      let closeness = 0;
      for (const at of anchors)
        closeness += Math.min(1, Math.max(0, 1 - (Math.abs(at - offset - start) - 1) / REACH));
      if (closeness > 0)
        terms.push({ text: words.slice(start, end).join(' '), nearness: closeness / anchors.length });
    }
    offset += words.length;
  }
  return terms;
}
