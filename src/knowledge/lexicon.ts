import { strFromU8 } from 'fflate';
import { letterAt, letterName, MAX_ANSWER_LENGTH } from '../text/letters';
import { expandFrontCoded, type FrontCoded } from './front-coding';
import { parsePack, type ReadPack } from './packs';

export const LEXICON_PACK = 'model/lexicon.bin';
export const FLUENCY_STEP = 0.25;

/** Bits of `Shelf.sources`. */
export const SOURCES = {
  wordnet: 1,
  /** Has a word vector, so it is common in written text. */
  text: 2,
  subtitles: 4,
  thesaurus: 8,
  /** Usually capitalised. */
  name: 16,
  /** A regular inflection of a listed word or phrase. */
  inflection: 32,
  /** A common run of words in clues or text. */
  collocation: 64,
  /** The title of a much-read encyclopedia article. */
  title: 128,
  /** Another number or tense of a phrase that puzzles have used. */
  variant: 256,
  /** In the project's own glossary or list of entries. */
  written: 512,
  wiktionary: 1024,
  /** Quoted in clues, or a whole clue. */
  quoted: 2048,
  /** In `data/recalled`: written in bulk from general knowledge, and not checked. */
  recalled: 4096,
} as const;

/** Every known answer of one length, in alphabetical order, as parallel columns. */
export interface Shelf {
  length: number;
  size: number;
  /** How many answers stand on the shelves before this one. */
  first: number;
  /** `size × length` letters, 0 for A. */
  letters: Uint8Array;
  /** Times seen as an answer in the American training puzzles, and in the cryptic ones. */
  counts: Uint16Array;
  crypticCounts: Uint16Array;
  /** Of `counts`, the times in recent puzzles, up to 255. */
  recentCounts: Uint8Array;
  /** How unlikely the phrase model finds it, in steps of `FLUENCY_STEP` nats. */
  fluencies: Uint8Array;
  /** Ten times the Zipf frequency in ordinary English (70 for "the", 30 for a rare word); 0 if unknown. */
  frequencies: Uint8Array;
  sources: Uint16Array;
  /** Bit i is set where a second or later word starts at letter i. */
  breaks: Uint32Array;
}

/** The shelves' columns end to end. */
export interface LexiconPack extends Omit<Shelf, 'length' | 'size' | 'first'> {
  sizes: Uint32Array;
}

export type StoredLexicon = Omit<LexiconPack, 'letters'> & FrontCoded;

export function answerAt({ letters, length }: Shelf, index: number): string {
  let answer = '';
  for (let at = index * length; at < (index + 1) * length; at++) answer += letterName(letters[at]);
  return answer;
}

/** A shelf's answers end to end. */
export function textOf({ letters }: Shelf): string {
  const codes = new Uint8Array(letters.length);
  const codeOfA = letterName(0).charCodeAt(0);
  for (let at = 0; at < codes.length; at++) codes[at] = letters[at] + codeOfA;
  return strFromU8(codes);
}

export function splitAtBreaks(answer: string, breaks: number): string[] {
  const words: string[] = [];
  let start = 0;
  for (let at = 1; at <= answer.length; at++) {
    if (at < answer.length && !(breaks & (1 << at))) continue;
    words.push(answer.slice(start, at));
    start = at;
  }
  return words;
}

/** The vocabulary of answers. */
export class Lexicon {
  private readonly shelves: Shelf[] = [];

  constructor(pack: LexiconPack) {
    let first = 0;
    let firstLetter = 0;
    for (const [length, size] of pack.sizes.entries()) {
      this.shelves.push({
        length,
        size,
        first,
        letters: pack.letters.subarray(firstLetter, firstLetter + size * length),
        counts: pack.counts.subarray(first, first + size),
        crypticCounts: pack.crypticCounts.subarray(first, first + size),
        recentCounts: pack.recentCounts.subarray(first, first + size),
        fluencies: pack.fluencies.subarray(first, first + size),
        frequencies: pack.frequencies.subarray(first, first + size),
        sources: pack.sources.subarray(first, first + size),
        breaks: pack.breaks.subarray(first, first + size),
      });
      first += size;
      firstLetter += size * length;
    }
  }

  /** Empty for a length that no known answer has. */
  shelf(length: number): Shelf {
    return this.shelves[length] ?? { ...this.shelves[0], length };
  }

  /** The answer's place on the shelf of its length, or -1. */
  indexOf(answer: string): number {
    const { letters, length, size } = this.shelves[answer.length] ?? this.shelves[0];
    let low = 0;
    let high = size - 1;
    while (low <= high) {
      const middle = (low + high) >> 1;
      let order = 0;
      for (let i = 0; i < length && order === 0; i++)
        order = letters[middle * length + i] - letterAt(answer, i);
      if (order === 0) return middle;
      if (order < 0) low = middle + 1;
      else high = middle - 1;
    }
    return -1;
  }

  has(answer: string): boolean {
    return this.indexOf(answer) >= 0;
  }

  /** A known answer's words, such as SO and FAR. */
  wordsOf(answer: string): string[] | undefined {
    const index = this.indexOf(answer);
    return index < 0 ? undefined : splitAtBreaks(answer, this.shelves[answer.length].breaks[index]);
  }
}

/** Puts answers in the shelves' order. */
export function shelve(
  answers: Iterable<string>,
): Pick<LexiconPack, 'sizes' | 'letters'> & { answers: string[] } {
  const sorted = [...new Set(answers)]
    .filter(({ length }) => length <= MAX_ANSWER_LENGTH)
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const sizes = new Uint32Array(MAX_ANSWER_LENGTH + 1);
  for (const answer of sorted) sizes[answer.length]++;
  return {
    answers: sorted,
    sizes,
    letters: Uint8Array.from(sorted.join(''), (letter) => letterAt(letter, 0)),
  };
}

/** A lexicon that knows nothing of its answers but their letters. */
export function bareLexicon(words: Iterable<string>): Lexicon {
  const { answers, sizes, letters } = shelve(words);
  const [bytes, shorts] = [new Uint8Array(answers.length), new Uint16Array(answers.length)];
  return new Lexicon({
    sizes,
    letters,
    counts: shorts,
    crypticCounts: shorts,
    recentCounts: bytes,
    fluencies: bytes,
    frequencies: bytes,
    sources: shorts,
    breaks: new Uint32Array(answers.length),
  });
}

export async function loadLexicon(read: ReadPack): Promise<Lexicon> {
  const stored = parsePack<StoredLexicon>(await read(LEXICON_PACK));
  return new Lexicon({ ...stored, letters: expandFrontCoded(stored, stored.sizes) });
}
