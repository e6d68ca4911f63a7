import { ALPHABET_SIZE, letterAt } from '../../text/letters';
import { lowerBound } from '../../common/sorted';
import type { WordList } from '../../formats/word-list';
import { Roots } from '../words/roots';
import { countBits } from './bits';

/** A word's place in its table. Its bit is number `id % 32` of chunk `id / 32`. */
export type WordId = number;
export const CHUNK_BITS = 32;

/** An editor might query a word that scores less, and the more likely the lower it is. */
export const CLEAN_SCORE = 47;
/** A word that scores less is weak, in the built-in list and in most others. */
export const SOUND_SCORE = 40;

/** A word this many points better than another is about 2.7 times as likely to be tried first. */
const SCORE_SCALE = 10;
/** Keeps lists with outlandish scores from overflowing. */
const MAX_WEIGHT_EXPONENT = 10;

/** The words of one length, alphabetical, indexed for bitset arithmetic. */
export class WordTable {
  readonly chunkCount: number;
  readonly scores: Float32Array;
  readonly bestScore: number;
  readonly worstScore: number;
  /** How much the search should favour each word. */
  readonly weights: Float32Array;
  /** By `position * words.length + id`. */
  readonly letters: Uint8Array;
  /** By `(position * chunkCount + chunk) * 26 + letter`: the chunk's words with that letter there. */
  readonly supports: Int32Array;
  /** By `position * chunkCount + chunk`: the letters that the chunk's words have there. */
  readonly chunkLetters: Int32Array;

  constructor(
    readonly length: number,
    readonly words: string[],
    list: WordList,
  ) {
    this.chunkCount = Math.ceil(words.length / CHUNK_BITS);
    this.scores = Float32Array.from(words, (word) => list.get(word) ?? 0);
    this.bestScore = this.scores.reduce((a, b) => Math.max(a, b), -Infinity);
    this.worstScore = this.scores.reduce((a, b) => Math.min(a, b), Infinity);
    this.weights = this.scores.map((score) =>
      Math.exp(Math.max(-MAX_WEIGHT_EXPONENT, (score - this.bestScore) / SCORE_SCALE)),
    );
    this.letters = new Uint8Array(length * words.length);
    this.supports = new Int32Array(length * this.chunkCount * ALPHABET_SIZE);
    this.chunkLetters = new Int32Array(length * this.chunkCount);
    words.forEach((word, id) => this.index(word, id));
  }

  private index(word: string, id: WordId): void {
    for (let position = 0; position < this.length; position++) {
      const letter = letterAt(word, position);
      const row = position * this.chunkCount + Math.floor(id / CHUNK_BITS);
      this.letters[position * this.words.length + id] = letter;
      this.supports[row * ALPHABET_SIZE + letter] |= 1 << (id % CHUNK_BITS);
      this.chunkLetters[row] |= 1 << letter;
    }
  }

  /** How many words have these letters, where "" is any. */
  countMatches(letters: string[]): number {
    const { chunkCount, supports } = this;
    const given = letters.flatMap((letter, position) =>
      letter ? [position * chunkCount * ALPHABET_SIZE + letterAt(letter, 0)] : [],
    );
    if (given.length === 0) return this.words.length;
    let count = 0;
    for (let chunk = 0; chunk < chunkCount; chunk++) {
      let bits = -1;
      for (const start of given) bits &= supports[start + chunk * ALPHABET_SIZE];
      count += countBits(bits);
    }
    return count;
  }

  /** -1 for a word that is not here. */
  idOf(word: string): WordId {
    const id = lowerBound(this.words.length, (at) => this.words[at] < word);
    return this.words[id] === word ? id : -1;
  }
}

/** The words of a list that reach a minimum score. Tables are built as lengths are asked for. */
export class WordIndex {
  private readonly wordsByLength: string[][] = [];
  private readonly tables: WordTable[] = [];
  private stricter?: WordIndex[];

  constructor(
    readonly list: WordList,
    readonly minScore: number,
    readonly roots = new Roots(),
    /** Why some words score low. */
    readonly weaknesses = new Map<string, string>(),
  ) {
    list.forEach((score, word) => {
      if (score >= minScore) (this.wordsByLength[word.length] ??= []).push(word);
    });
  }

  get size(): number {
    return this.wordsByLength.reduce((sum, words) => sum + words.length, 0);
  }

  /** The clean words, the sound ones and this index itself, less any that is empty or the same as the next. */
  get tiers(): WordIndex[] {
    this.stricter ??= [CLEAN_SCORE, SOUND_SCORE]
      .filter((score) => score > this.minScore)
      .map((score) => new WordIndex(this.list, score, this.roots))
      .filter(({ size }, at, all) => size > 0 && size < (all.at(at + 1) ?? this).size);
    return [...this.stricter, this];
  }

  table(length: number): WordTable {
    return (this.tables[length] ??= new WordTable(
      length,
      (this.wordsByLength[length] ?? []).sort(),
      this.list,
    ));
  }
}
