// The common words from which the phrase lattice builds answers, and how a clue favours each.
import { letterAt } from '../text/letters';
import { oncePer } from '../common/once';
import { wordFeature } from '../knowledge/features';
import type { Address } from '../knowledge/kernel';
import type { Knowledge } from '../knowledge/knowledge';
import { START, type WordId } from '../knowledge/phrases';
import { isContentWord, tokenise } from '../text/tokens';
import { tile, type TiledWords, type Words } from './word-scan';

const WORD_LIMIT = 32_000;
export const LONGEST_LATTICE_WORD = 14;

/** A word's role in a phrase of two or more. */
export const ROLE = { first: 0, middle: 1, last: 2 } as const;

/** The words of one length, in alphabetical order. */
export interface WordGroup extends Words, TiledWords {
  /** How many words the shorter groups hold. */
  first: number;
  ids: WordId[];
  /** By role: the log chance of each word, with that of the phrase going on or ending after it. */
  logWeights: Address[];
}

/** By word, in the groups' order: how much the clue raises its log weight, in steps of `PULL_STEP`. */
export type Pulls = Int8Array;
export const PULL_STEP = 1 / 12;
/** What a word's dot product with the clue adds to a phrase's score: the sharpness over a phrase's usual length. */
const PULL_GAIN = 1.6;
/** An answer hardly ever repeats a word of its clue. */
const REPEAT_PULL = -4;

/** Indexed by length. */
export const wordGroups = oncePer(({ phrases, kernel }: Knowledge): WordGroup[] => {
  const idsByLength = Array.from({ length: LONGEST_LATTICE_WORD + 1 }, (): WordId[] => []);
  phrases.words.slice(0, WORD_LIMIT).forEach((word, id) => idsByLength[word.length]?.push(id));
  let count = 0;
  return idsByLength.map((ids, length) => {
    ids.sort((a, b) => (phrases.words[a] < phrases.words[b] ? -1 : 1));
    const logGoesOn = (id: WordId): number => Math.log1p(-Math.min(0.95, Math.exp(phrases.logEnd(id))));
    const logWeights = [
      ids.map((id) => phrases.logNext(START, id) + logGoesOn(id)),
      ids.map((id) => phrases.logUnigram(id) + logGoesOn(id)),
      ids.map((id) => phrases.logUnigram(id) + phrases.logEnd(id)),
    ].map((logs) => kernel.keep(new Float32Array(logs)));
    const text = ids.map((id) => phrases.words[id]).join('');
    const letters = new Uint8Array(text.length).map((_, at) => letterAt(text, at));
    const tiled = tile({ size: ids.length, length, letters }, kernel);
    count += ids.length;
    return { ...tiled, first: count - ids.length, ids, letters, logWeights };
  });
});

const wordRows = oncePer((knowledge: Knowledge) => {
  const ids = new Int32Array(wordGroups(knowledge).flatMap((group) => group.ids));
  const rows = ids.map((id) => knowledge.clueModel.table.rowOf(wordFeature(knowledge.phrases.words[id])));
  const placeOfId = new Int32Array(WORD_LIMIT).fill(-1);
  ids.forEach((id, place) => (placeOfId[id] = place));
  return {
    rows: rows.map((row) => Math.max(0, row)),
    rowless: [...rows.keys()].filter((place) => rows[place] < 0),
    placeOfId,
  };
});

function toPulls(products: Float32Array): Pulls {
  // Clamped bytes round and limit in one step. Flipping the top bit then takes the 128 off again.
  const bytes = new Uint8ClampedArray(Math.ceil(products.length / 4) * 4);
  for (let place = 0; place < products.length; place++)
    bytes[place] = 128 + products[place] * (PULL_GAIN / PULL_STEP);
  const fours = new Int32Array(bytes.buffer);
  for (let at = 0; at < fours.length; at++) fours[at] ^= 0x80808080;
  return new Int8Array(bytes.buffer, 0, products.length);
}

/** By word: what the clue adds to its log weight. */
export function pullReader(pulls: Pulls, knowledge: Knowledge): (word: WordId) => number {
  const { placeOfId } = wordRows(knowledge);
  return (word) => {
    const place = word >= 0 && word < WORD_LIMIT ? placeOfId[word] : -1;
    return place >= 0 && place < pulls.length ? pulls[place] * PULL_STEP : 0;
  };
}

/** For each clue, given with its vector, the pulls on the words shorter than `length`. */
export function findPulls(
  clues: string[],
  vectors: Float32Array[],
  length: number,
  knowledge: Knowledge,
): Pulls[] {
  const { rows, rowless, placeOfId } = wordRows(knowledge);
  const wanted = rows.subarray(0, wordGroups(knowledge)[length]?.first);
  return knowledge.clueModel.table.project(wanted, vectors, toPulls).map((pulls, at) => {
    for (const place of rowless) if (place < pulls.length) pulls[place] = 0;
    for (const word of tokenise(clues[at]).filter(isContentWord)) {
      const place = placeOfId[knowledge.phrases.idOf(word)];
      if (place >= 0 && place < pulls.length) pulls[place] = REPEAT_PULL / PULL_STEP;
    }
    return pulls;
  });
}
