import { oncePer } from '../../common/once';
import { TopIndexes } from '../../common/top';
import { baseForms } from '../../knowledge/morphology';
import { type ArticleKind, type Books, type Reference, referenceOf } from '../../knowledge/reference';
import { termOf } from '../../text/terms';
import type { WordNet } from '../../knowledge/wordnet';
import { contentWords, coreOf, tidyClue } from './clue-text';

/** An article that shares words with a clue. */
export interface SearchHit {
  id: number;
  kind: ArticleKind;
  /** Grows with how rare the shared words are and how much of the clue they cover; 1 is a convincing match. */
  strength: number;
}

/** Which of a clue's words an article holds is kept in the bits of one number. */
const MAX_WORDS = 15;
/** The summed rarity, in nats, of a convincing match, and how fast strength rises with it up to a limit. */
const CONVINCING_RARITY = 14;
const RARITY_SLOPE = 0.3;
const MAX_RARITY = 24;
const COVERAGE_POWER = 2.5;
/** The distinct terms of a typical article; longer ones match by chance more often. */
const TYPICAL_LENGTH = 8;
const MIN_STRENGTH = 0.002;
const MAX_HITS = 200;
/** How far a formulation that drops some of the clue's words is trusted. */
const TRUST = { whole: 1, beforeComma: 0.6, nouns: 0.3 };

/** Ways to put the clue, each a set of its words as bits. All are without stop words and matched by lemma. */
function formulationsOf(
  clue: string,
  words: string[],
  bases: string[][],
  wordnet: WordNet,
): { bits: number; trust: number }[] {
  const bitsOf = (keep: (word: string, at: number) => boolean): number =>
    words.reduce((bits, word, at) => (keep(word, at) ? bits | (1 << at) : bits), 0);
  const core = contentWords(coreOf(clue).toLowerCase());
  const isNoun = (_: string, at: number): boolean =>
    bases[at].length === 0 || bases[at].some((base) => wordnet.has(base, 'noun'));
  return [
    { bits: bitsOf(() => true), trust: TRUST.whole },
    { bits: bitsOf((word) => core.includes(word)), trust: TRUST.beforeComma },
    { bits: bitsOf(isNoun), trust: TRUST.nouns },
  ].filter(({ bits }) => bits !== 0);
}

/** The word and those of its lemmas that stemming alone would miss, such as "goose" for "geese". */
const spellingsOf = (word: string, bases: string[]): string[] => [
  word,
  ...bases.filter((base) => termOf(base) !== termOf(word)),
];

class Searcher {
  private readonly matched: Uint16Array;
  /** The articles that hold any of the clue's words, and how strongly each matches. */
  private touched = new Uint32Array();
  private strengths = new Float64Array();
  private last?: { clue: string; hits: SearchHit[] };

  constructor(private readonly reference: Reference) {
    this.matched = new Uint16Array(reference.index.lengths.length);
  }

  /** Three experts ask about the same clue in turn. */
  search(clue: string): SearchHit[] {
    if (this.last?.clue !== clue) this.last = { clue, hits: this.searchAfresh(clue) };
    return this.last.hits;
  }

  private searchAfresh(clue: string): SearchHit[] {
    const { reference, matched } = this;
    const words = [...new Set(contentWords(tidyClue(clue).toLowerCase()))].slice(0, MAX_WORDS);
    const bases = words.map((word) => baseForms(word, reference.wordnet));
    const postings = words.map((word, at) =>
      spellingsOf(word, bases[at]).map((spelling) => reference.index.textsWith(spelling)),
    );
    const count = this.mark(postings);
    const { touched, strengths } = this;
    const strengthOf = this.makeScorer(clue, words, bases);
    const byBits = new Float64Array(1 << words.length);
    const top = new TopIndexes(MAX_HITS);
    for (let at = 0; at < count; at++) {
      const id = touched[at];
      const strength = (byBits[matched[id]] ||= strengthOf(matched[id]));
      strengths[at] = (strength * 2 * TYPICAL_LENGTH) / (TYPICAL_LENGTH + reference.index.lengths[id]);
      if (strengths[at] >= MIN_STRENGTH && strengths[at] > top.threshold) top.offer(id, strengths[at]);
      matched[id] = 0;
    }
    // Many articles tie, and then the first found comes first.
    const least = Math.max(MIN_STRENGTH, top.threshold);
    const places: number[] = [];
    for (let at = 0; at < count; at++) if (strengths[at] >= least) places.push(at);
    return places
      .sort((a, b) => strengths[b] - strengths[a])
      .slice(0, MAX_HITS)
      .map((at) => ({ id: touched[at], strength: strengths[at], kind: reference.kindOf(touched[at]) }));
  }

  /** Marks the articles of each word, and returns how many there are in all. */
  private mark(postings: Uint32Array[][]): number {
    const most = postings.flat().reduce((sum, { length }) => sum + length, 0);
    if (most > this.touched.length)
      [this.touched, this.strengths] = [new Uint32Array(2 * most), new Float64Array(2 * most)];
    const { matched, touched } = this;
    let count = 0;
    for (let word = 0; word < postings.length; word++) {
      for (const ids of postings[word]) {
        for (let at = 0; at < ids.length; at++) {
          if (matched[ids[at]] === 0) touched[count++] = ids[at];
          matched[ids[at]] |= 1 << word;
        }
      }
    }
    return count;
  }

  private makeScorer(clue: string, words: string[], bases: string[][]): (bits: number) => number {
    const rarities = words.map((word) => this.reference.index.rarity(word));
    const rarityOf = (bits: number): number =>
      rarities.reduce((sum, rarity, at) => (bits & (1 << at) ? sum + rarity : sum), 0);
    const formulations = formulationsOf(clue, words, bases, this.reference.wordnet);
    return (bits) => {
      const coverages = formulations.map(
        (way) => way.trust * (rarityOf(bits & way.bits) / rarityOf(way.bits)) ** COVERAGE_POWER,
      );
      const surprise = Math.min(MAX_RARITY, rarityOf(bits)) - CONVINCING_RARITY;
      return Math.max(...coverages) * Math.exp(RARITY_SLOPE * surprise);
    };
  }
}

const searcherOf = oncePer((reference: Reference) => new Searcher(reference));

/** The articles that read most like the clue, best first. */
export const searchReference = (clue: string, books: Books): SearchHit[] =>
  searcherOf(referenceOf(books)).search(clue);
