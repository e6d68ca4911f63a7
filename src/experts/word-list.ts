import { FLUENCY_STEP, type Shelf, SOURCES } from '../knowledge/lexicon';
import type { Derivation } from './derivation';

const SOURCE_BITS = Object.values(SOURCES);
export const LISTING_FEATURES = 10 + SOURCE_BITS.length;

/** What an answer that was never seen counts as. */
const UNSEEN_COUNT = 0.2;

const SOURCE_NAMES: [number, string][] = [
  [SOURCES.wordnet | SOURCES.inflection | SOURCES.wiktionary, 'the dictionary'],
  [SOURCES.thesaurus, 'the thesaurus'],
  [SOURCES.title, 'encyclopedia titles'],
  [SOURCES.text | SOURCES.subtitles | SOURCES.collocation, 'everyday English'],
  [SOURCES.quoted, 'the wording of clues'],
  [SOURCES.written | SOURCES.recalled, 'Crosslight’s own lists'],
  [SOURCES.variant, 'another form of it'],
  [SOURCES.name, 'lists of names'],
];

function countWords(breaks: number): number {
  let words = 1;
  for (let rest = breaks; rest !== 0; rest &= rest - 1) words++;
  return words;
}

/** What the lists say of an answer, each on a scale near 1. The first is the log count. */
export function writeListingFeatures(shelf: Shelf, index: number, out: Float32Array): void {
  const count = shelf.counts[index];
  const words = countWords(shelf.breaks[index]);
  out[0] = Math.log(count + UNSEEN_COUNT);
  out[1] = Number(count === 0);
  out[2] = Math.log(shelf.recentCounts[index] + 1);
  out[3] = Math.log(shelf.crypticCounts[index] + 1);
  out[4] = shelf.frequencies[index] / 20;
  out[5] = Number(shelf.frequencies[index] === 0);
  out[6] = (shelf.fluencies[index] * FLUENCY_STEP - 15) / 5;
  out[7] = Number(words > 1);
  out[8] = Math.max(0, words - 2);
  out[9] = Math.log(shelf.length / 5) * 2;
  for (let bit = 0; bit < SOURCE_BITS.length; bit++)
    out[10 + bit] = Number((shelf.sources[index] & SOURCE_BITS[bit]) > 0);
}

/** The same for any two answers on a shelf that `areListedAlike`. */
export function hashListing(shelf: Shelf, index: number): number {
  const standing = shelf.sources[index] | (shelf.fluencies[index] << 16) | (shelf.frequencies[index] << 24);
  const uses = shelf.counts[index] | (shelf.crypticCounts[index] << 12) | (shelf.recentCounts[index] << 20);
  return Math.imul(
    Math.imul(standing, 0x85ebca6b) ^ (8 * uses + countWords(shelf.breaks[index])),
    0x9e3779b1,
  );
}

/** Whether two answers on a shelf have the same listing features, as most rare ones do with some other. */
export const areListedAlike = (shelf: Shelf, a: number, b: number): boolean =>
  shelf.sources[a] === shelf.sources[b] &&
  shelf.fluencies[a] === shelf.fluencies[b] &&
  shelf.frequencies[a] === shelf.frequencies[b] &&
  shelf.counts[a] === shelf.counts[b] &&
  shelf.recentCounts[a] === shelf.recentCounts[b] &&
  shelf.crypticCounts[a] === shelf.crypticCounts[b] &&
  countWords(shelf.breaks[a]) === countWords(shelf.breaks[b]);

export function explainListing(shelf: Shelf, index: number): Derivation {
  const lists = SOURCE_NAMES.filter(([bits]) => shelf.sources[index] & bits).map(([, name]) => name);
  if (shelf.crypticCounts[index] > 0) lists.push('cryptic puzzles');
  return { kind: 'listed', timesSeen: shelf.counts[index], lists: lists.slice(0, 2) };
}
