// The merger. A first score, cheap enough for a whole shelf, joins the clue model and the word list:
//   listed:   prior(listing) + slope(listing) × sharpness(clue) × cosine
//   unlisted: level(clue) + UNLISTED_SLOPE × cosine + log chance under the open experts
// A judge then corrects it, for the answers that matter, with what every other expert says.
// tools/merger/fit.py fits the three networks, and must mirror these formulas.
import { oncePer } from '../../common/once';
import { areListedAlike, hashListing, LISTING_FEATURES, writeListingFeatures } from '../../experts/word-list';
import type { Shelf } from '../../knowledge/lexicon';
import { Network } from '../../knowledge/network';
import weights from './weights.json';

const SLOPE = 20;
const COUNT_WEIGHT = 0.8;
const UNLISTED_LEVEL = 8;
export const UNLISTED_SLOPE = 18;
/** The phrase lattice's share of the unlisted answers; letter n-grams have the rest. */
export const PHRASE_SHARE = 0.85;

/** A few gimmick answers such as XXXXX cross each other perfectly, so unchecked they can flood a hard corner. */
const STUTTER_COST = 4;
const LONGEST_PLAIN_RUN = 3;

const listingNetwork = new Network(weights.listing);
const clueNetwork = new Network(weights.clue);
export const judgeNetwork = new Network(weights.judge);

export interface ShelfTerms {
  priors: Float32Array;
  slopes: Float32Array;
}

export interface ClueTerms {
  sharpness: number;
  level: number;
}

/** What an answer loses for repeating a letter more often in a row than words ever do. */
export function stutterCost(letters: ArrayLike<unknown>, from = 0, to = letters.length): number {
  let cost = 0;
  for (let at = from + 1, run = 1; at < to; at++) {
    run = letters[at] === letters[at - 1] ? run + 1 : 1;
    if (run > LONGEST_PLAIN_RUN) cost += STUTTER_COST;
  }
  return cost;
}

/** The table of answers already weighed, by their listings, has two to this power of places. */
const TWIN_BITS = 15;

export const shelfTerms = oncePer((shelf: Shelf): ShelfTerms => {
  const { size, length, letters } = shelf;
  const features = new Float32Array(LISTING_FEATURES);
  const [priors, slopes] = [new Float32Array(size), new Float32Array(size)];
  const twins = new Int32Array(2 ** TWIN_BITS).fill(-1);
  for (let index = 0; index < size; index++) {
    const slot = hashListing(shelf, index) >>> (32 - TWIN_BITS);
    const twin = twins[slot];
    if (twin >= 0 && areListedAlike(shelf, twin, index)) {
      priors[index] = priors[twin];
      slopes[index] = slopes[twin];
      continue;
    }
    twins[slot] = index;
    writeListingFeatures(shelf, index, features);
    const outputs = listingNetwork.run(features);
    priors[index] = COUNT_WEIGHT * features[0] + outputs[0];
    slopes[index] = SLOPE * (1 + outputs[1] / 4);
  }
  for (let index = 0; index < size; index++)
    priors[index] -= stutterCost(letters, index * length, (index + 1) * length);
  return { priors, slopes };
});

export function clueTerms(clueFeatures: Float32Array): ClueTerms {
  const outputs = clueNetwork.run(clueFeatures);
  return { sharpness: 1 + outputs[0] / 4, level: UNLISTED_LEVEL + outputs[1] };
}
