import { toAnswer } from '../text/letters';
import { inflect, readingsOf, stemsOf } from '../knowledge/morphology';
import type { WordNetRelation, WordNet } from '../knowledge/wordnet';
import { CATEGORIES } from '../knowledge/wordnet-schema';
import { Cache } from './cache';
import { stemOf } from './precedents';

/** Chances by letters. */
export type Chances = ReadonlyMap<string, number>;
export const NO_CHANCES: Chances = new Map();

export type Kinship = WordNetRelation | 'synonym';

/** How good a stand-in a related word is. */
const CLOSENESS: Partial<Record<Kinship, number>> = {
  synonym: 1,
  similar: 0.5,
  hyponym: 0.4,
  instance: 0.3,
  hypernym: 0.4,
  instanceOf: 0.1,
  seeAlso: 0.3,
  verbGroup: 0.3,
};
const CACHED_PHRASES = 3000;
const CACHED_ENTRIES = 3000;
const MAX_SENSES = 8;

/** What the dictionary says of a word or phrase, over all its common senses. */
export interface Entry {
  /** Of the words in its synonyms and definitions. */
  stems: Set<string>;
  /** A bit for each of WordNet's categories. */
  categories: bigint;
}

/** WordNet's stand-ins for a phrase, inflected as the phrase is. */
export class Thesaurus {
  private readonly cache = new Cache<Chances>(CACHED_PHRASES);
  private readonly entries = new Cache<Entry>(CACHED_ENTRIES);

  constructor(private readonly wordnet: WordNet) {}

  /** Takes a phrase's key. The chances sum to 1, unless there are none. */
  relatives(key: string): Chances {
    const known = this.cache.get(key);
    if (known) return known;
    const weights = new Map<string, number>();
    let total = 0;
    this.visit(key, (letters, weight) => {
      weights.set(letters, (weights.get(letters) ?? 0) + weight);
      total += weight;
    });
    for (const [letters, weight] of weights) weights.set(letters, weight / total);
    return weights.size > 0 ? this.cache.obtain(key, () => weights) : NO_CHANCES;
  }

  entryFor(key: string): Entry {
    return this.entries.obtain(key, () => {
      const { wordnet } = this;
      const own = wordnet.synsets(key);
      const synsets = own.length > 0 ? own : stemsOf(key).flatMap((base) => wordnet.synsets(base));
      const entry: Entry = { stems: new Set(), categories: 0n };
      for (const synset of synsets.slice(0, MAX_SENSES)) {
        entry.categories |= 1n << BigInt(CATEGORIES.indexOf(wordnet.category(synset)));
        const text = `${wordnet.wordLines(synset)} ${wordnet.definition(synset)}`;
        for (const word of text.match(/[a-z]{3,}/gi) ?? []) entry.stems.add(stemOf(word));
      }
      return entry;
    });
  }

  /** The closest way in which some letters are related to a phrase. */
  relationOf(key: string, wanted: string): Kinship | undefined {
    let best: Kinship | undefined;
    this.visit(key, (letters, _, kinship) => {
      if (letters === wanted && (!best || (CLOSENESS[kinship] ?? 0) > (CLOSENESS[best] ?? 0))) best = kinship;
    });
    return best;
  }

  private visit(key: string, found: (letters: string, weight: number, kinship: Kinship) => void): void {
    const { wordnet } = this;
    const phrase = key.replace(/^(an?|the|to) /, '').replaceAll(" 's", "'s");
    const own = toAnswer(phrase);
    for (const { base, part, form } of readingsOf(phrase, wordnet)) {
      for (const sense of wordnet.senses(base, part)) {
        const links = [
          { relation: 'synonym', target: sense.synset } as const,
          ...wordnet.links(sense.synset),
        ];
        for (const { relation, target } of links) {
          const weight = (CLOSENESS[relation] ?? 0) * Math.log(sense.tagCount + Math.E);
          for (const { word, tagCount } of weight > 0 ? wordnet.membersOf(target) : []) {
            const letters = toAnswer(inflect(word, form));
            if (letters === own || !letters || /\d/.test(word)) continue;
            // Setters like short, familiar words.
            found(letters, (weight * Math.log(tagCount + Math.E)) / letters.length, relation);
          }
        }
      }
    }
  }
}
