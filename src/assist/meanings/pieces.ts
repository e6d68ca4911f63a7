// A phrase that no book has may still be put together from the clue: "Pathetic bunch" is SAD and LOT.
import type { Knowledge } from '../../knowledge/knowledge';
import { isStopWord } from '../../text/terms';
import { type RankedSense, rankSenses } from './choose';
import type { ClassChances } from './clue-parts';
import { freeWords } from './clue-terms';
import { pairUp } from './likeness';
import { listedSenses } from './listed';

/** One word of the answer that tells something. */
export interface Piece {
  word: string;
  /** Its place among the answer's words. */
  at: number;
  /** The clue's word that leads to it. */
  from?: string;
  /** The best suited first. */
  senses: RankedSense[];
}

const SHORTEST_PIECE = 3;
const MOST_PIECES = 3;
const LEAST_KINSHIP = 0.55;
/** A word within a phrase need not be of the clue's class, and is seldom a name. */
const ANY_CLASS: ClassChances = { noun: 0.5, verb: 0.4, adjective: 0.4, adverb: 0.3, name: 0, spoken: 0.1 };

export function findPieces(clue: string, words: string[], knowledge: Knowledge): Piece[] {
  const telling = [...words.entries()].filter(
    ([, word]) => word.length >= SHORTEST_PIECE && !isStopWord(word),
  );
  if (words.length < 2) return [];
  const chosen = telling.toSorted(([, a], [, b]) => b.length - a.length).slice(0, MOST_PIECES);
  const sources = pairUp(
    freeWords(clue, knowledge),
    chosen.map(([, word]) => word),
    LEAST_KINSHIP,
    knowledge,
  );
  return chosen
    .sort(([a], [b]) => a - b)
    .map(([at, word]) => {
      const from = sources.get(word);
      const senses = listedSenses([word], knowledge).filter(({ source }) => source !== 'facts');
      return { word, at, from, senses: rankSenses(from ?? clue, senses, ANY_CLASS, knowledge) };
    });
}
