// Which words the training clues have used for each answer. The clue model knows what a word means, and blurs it;
// this knows only that "platter" has clued CHEESE. It holds a few bits of each hash, and no text.
import { isStopWord, termOf } from '../text/terms';
import { BLANK, isContentWord, isWord } from '../text/tokens';
import { mayHold, scramble } from './fuse-filter';
import { parsePack, type ReadPack } from './packs';

export const CLUED_WORDS_PACK = 'model/clued-words.bin';

export interface CluedWordsPack {
  filter: Uint8Array;
}

/** The hash of something in a clue, or of the stem of an answer or of one of its words. */
export type Term = number;

export interface ClueCues {
  /** The words that say something, and their terms. */
  words: string[];
  wordTerms: Term[];
  pairTerms: Term[];
  wholeTerm: Term;
}

export const stemTerm = (word: string): Term => termOf(word.toLowerCase());
export const keyOf = (cue: Term, answer: Term): number => scramble(scramble(cue) + answer);

/** None for an answer of one word. */
export const partTerms = (words: string[]): Term[] =>
  words.length > 1 ? words.filter(isContentWord).map(stemTerm) : [];

export function findCues(tokens: string[]): ClueCues {
  const said = tokens.filter((token) => isWord(token) || token === BLANK || /\d/.test(token));
  const words = [...new Set(said)].filter(
    (word) => /\d/.test(word) || (isContentWord(word) && !isStopWord(word)),
  );
  const terms = said.map(stemTerm);
  return {
    words,
    wordTerms: words.map(stemTerm),
    pairTerms: terms.slice(1).map((term, at) => keyOf(terms[at], term)),
    wholeTerm: terms.reduce((whole, term) => keyOf(whole, term), 1),
  };
}

export class CluedWords {
  constructor(private readonly filter: Uint8Array) {}

  /** Now and then true by chance, so it is evidence for the judge and never a reason to show. */
  has(cue: Term, answer: Term): boolean {
    return mayHold(this.filter, keyOf(cue, answer));
  }
}

export async function loadCluedWords(read: ReadPack): Promise<CluedWords> {
  return new CluedWords(parsePack<CluedWordsPack>(await read(CLUED_WORDS_PACK)).filter);
}
