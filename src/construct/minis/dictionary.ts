import type { WordNet } from '../../knowledge/wordnet';
import type { BuiltInWords } from '../words/built-in';

/** The score of a word with no fault at all. */
const TOP_SCORE = 60;

/** The valid words of one length, for look-up by pattern. */
export class Dictionary {
  /** Under every pattern, with `?` for any letter, that they match. */
  private readonly wordsByPattern = new Map<string, string[]>();

  /** `qualities` holds each word with its quality, from 0 to 1. */
  constructor(private readonly qualities: Map<string, number>) {
    for (const word of qualities.keys()) {
      let patterns = [''];
      for (const letter of word) patterns = patterns.flatMap((start) => [start + letter, `${start}?`]);
      for (const pattern of patterns) {
        const words = this.wordsByPattern.get(pattern);
        if (words) words.push(word);
        else this.wordsByPattern.set(pattern, [word]);
      }
    }
  }

  has(word: string): boolean {
    return this.qualities.has(word);
  }

  quality(word: string): number {
    return this.qualities.get(word) ?? 0;
  }

  matching(pattern: string): string[] {
    return this.wordsByPattern.get(pattern) ?? [];
  }

  /** Whether changing this many letters, from position `from` on, could make the text a word. */
  isWithin(changes: number, text: string, from = 0): boolean {
    if (changes === 0) return this.wordsByPattern.has(text);
    for (let at = from; at < text.length; at++) {
      if (this.isWithin(changes - 1, `${text.slice(0, at)}?${text.slice(at + 1)}`, at + 1)) return true;
    }
    return false;
  }
}

/** WordNet's headwords of one length that are spelled with letters alone, less the offensive ones. */
export function makeDictionary(
  length: number,
  wordnet: WordNet,
  { scores, offensive }: BuiltInWords,
): Dictionary {
  const qualities = new Map<string, number>();
  for (const lemma of wordnet.lemmas()) {
    if (lemma.length !== length || !/^[a-z]+$/.test(lemma)) continue;
    const word = lemma.toUpperCase();
    if (!offensive.has(word)) qualities.set(word, Math.min(1, (scores.get(word) ?? 0) / TOP_SCORE));
  }
  return new Dictionary(qualities);
}
