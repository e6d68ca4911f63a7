// The lexicon's answers of one length, as a cryptic setter would favour them and an enumeration allows.
import { oncePer } from '../common/once';
import { type Lexicon, type Shelf, SOURCES, splitAtBreaks, answerAt } from '../knowledge/lexicon';

const PRIOR_WEIGHT = 0.8;
/** Sightings in cryptics that an answer is credited with for being known from elsewhere. */
const PSEUDO_COUNTS = { listed: 0.01, dictionary: 0.12, american: 0.08, perZipfTenth: 0.004 };
/** The lexicon spaces each answer in one way, and a setter may space it in another. */
const RESPACING_COST = 2.5;

const logPriorsOf = oncePer((shelf: Shelf): Float32Array =>
  Float32Array.from(shelf.crypticCounts, (count, index) => {
    const inDictionary = shelf.sources[index] & (SOURCES.wordnet | SOURCES.thesaurus);
    const credit =
      PSEUDO_COUNTS.listed +
      (inDictionary ? PSEUDO_COUNTS.dictionary : 0) +
      PSEUDO_COUNTS.american * Math.sqrt(shelf.counts[index]) +
      PSEUDO_COUNTS.perZipfTenth * shelf.frequencies[index];
    return PRIOR_WEIGHT * Math.log(count + credit);
  }),
);

/** Word lengths in the form of `Shelf.breaks`. */
export function breaksOf(lengths: number[]): number {
  let [breaks, at] = [0, 0];
  for (const length of lengths.slice(0, -1)) breaks |= 1 << (at += length);
  return breaks;
}

/** Whether an answer that the lexicon spaces otherwise can be spaced as asked: ICE CREAM as one word, say. */
function canRespace(lexicon: Lexicon, shelf: Shelf, index: number, breaks: number): boolean {
  const own = shelf.breaks[index];
  const isEstablished = shelf.crypticCounts[index] > 0 || (shelf.sources[index] & SOURCES.wordnet) !== 0;
  if (breaks === 0) return isEstablished && (own & (own - 1)) === 0;
  if (!isEstablished && shelf.counts[index] === 0) return false;
  return splitAtBreaks(answerAt(shelf, index), breaks).every(
    (word) => word.length === 1 || isCommon(lexicon, word),
  );
}

/** Ten times the Zipf frequency that a word needs, by its length: most short strings are words of a sort. */
const COMMON_FREQUENCY = [0, 0, 48, 34];

export function isCommon(lexicon: Lexicon, word: string): boolean {
  const index = lexicon.indexOf(word);
  return index >= 0 && lexicon.shelf(word.length).frequencies[index] >= (COMMON_FREQUENCY[word.length] ?? 22);
}

/** Minus infinity for an answer that cannot be spaced as asked. */
export function answerPrior(
  lexicon: Lexicon,
  shelf: Shelf,
  index: number,
  breaks: number | undefined,
): number {
  const prior = logPriorsOf(shelf)[index];
  if (breaks === undefined || shelf.breaks[index] === breaks) return prior;
  return canRespace(lexicon, shelf, index, breaks) ? prior - RESPACING_COST : -Infinity;
}

/** By spacing: the places of the few answers that can take it in place of their own. */
const respacingsOf = oncePer<Shelf, Map<number, Int32Array>>(() => new Map());

function findRespaced(lexicon: Lexicon, shelf: Shelf, breaks: number): Int32Array {
  const places: number[] = [];
  for (let index = 0; index < shelf.size; index++)
    if (shelf.breaks[index] !== breaks && canRespace(lexicon, shelf, index, breaks)) places.push(index);
  return Int32Array.from(places);
}

/** `answerPrior` for a whole shelf. Not to be changed. */
export function answerPriors(lexicon: Lexicon, length: number, breaks: number | undefined): Float32Array {
  const shelf = lexicon.shelf(length);
  const priors = logPriorsOf(shelf);
  if (breaks === undefined) return priors;
  const respaced = respacingsOf(shelf).get(breaks) ?? findRespaced(lexicon, shelf, breaks);
  respacingsOf(shelf).set(breaks, respaced);
  const spaced = priors.slice();
  for (let index = 0; index < shelf.size; index++)
    if (shelf.breaks[index] !== breaks) spaced[index] = -Infinity;
  for (const index of respaced) spaced[index] = priors[index] - RESPACING_COST;
  return spaced;
}
